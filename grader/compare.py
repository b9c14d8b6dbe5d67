"""Compares a student's class with the answer, scene by scene. Each function raises a Difference,
which says only what happened; explain/ looks for the cause."""
from typing import Any, Optional

from behaviour import SELECTORS, Behaviour, Case, Probe, Seen
from explain.words import describe_probe, differing_lines, fault_mistake, plain, quoted, truth
from mistake import Mistake, sentence


class Difference(Mistake):
    """A mistake that one scene shows, with what is known of that scene."""

    key: tuple[Any, ...] = ()
    seen: Seen = {}
    case: Optional[Case] = None  # if the scene is a probe
    alike: list[Case] = []  # the other probes that fail


def located(mistake: Mistake, seen: Seen, *key: object) -> Difference:
    difference = Difference(**vars(mistake))
    difference.key, difference.seen = key, seen
    difference.size = key[1] if len(key) > 1 and isinstance(key[1], int) else 4
    return difference


def compare_ends(reference: Behaviour, student: Behaviour) -> None:
    for _, wanted, seen in student.differences(reference, "end"):
        if "fault" in seen:
            sent = {"Sent": "chain_end(), and then each message to what it returns"}
            raise located(fault_mistake(seen, sent), seen, "end")
        if wanted["is_null"] != seen["is_null"]:
            end = "NULL" if wanted["is_null"] else "a sentinel"
            raise located(Mistake(f"chain_end must return {end}.", code="wrong-end"), seen, "end")
        for selector in (each for each in SELECTORS if wanted.get(each) != seen.get(each)):
            expected, got = (quoted(each[selector])
                             if selector == "print" else truth(each[selector])
                             for each in (wanted, seen))
            if expected == got:
                expected, got = (f"true for {each[selector]} squares of 16"
                                 for each in (wanted, seen))
            fields = {"Sent": f"{selector} to the sentinel",
                      "Method": plain(seen["slots"][SELECTORS.index(selector)]),
                      "Expected": expected, "Got": got}
            raise located(Mistake(f"The sentinel gives the wrong answer to {selector}.", fields,
                                  "It must answer as a board with no queens would.",
                                  code="end-answer"), seen, "end")


def compare_making(reference: Behaviour, student: Behaviour) -> None:
    for (size, column), wanted, seen in student.differences(reference, "make"):
        sent = f"make_queen({column}, {size}, neighbor)"
        if "fault" in seen:
            mistake = fault_mistake(seen, {"Sent": f"{sent}, and then she is freed"})
        elif wanted["neighbor"] != seen["neighbor"]:
            mistake = Mistake("Her neighbor field is wrong.", code="wrong-neighbor", fields={
                "Sent": sent, "Expected": f"an object whose neighbor is {wanted['neighbor']}",
                "Got": f"one whose neighbor is {seen['neighbor']}"})
        elif wanted["place"] != seen["place"]:
            expected, got = ("row {}, column {}, size {}".format(*each["place"])
                             for each in (wanted, seen))
            mistake = Mistake("She starts in the wrong place.", code="wrong-start",
                              fields={"Sent": sent, "Expected": expected, "Got": got})
        else:
            continue
        raise located(mistake, seen, "make", size, column)
    for (size,), wanted, seen in student.differences(reference, "twins"):
        fields = {"Sent": "the messages advance and print, to two queens in separate chains"}
        if "fault" in seen:
            raise located(fault_mistake(seen, fields), seen, "twins", size)
        if "when" in seen and "when" not in wanted:
            expected, got = differing_lines(seen["before"], seen["after"])
            fields.update(Expected=f"{expected}, as it was", Got=f"{got}, once {seen['when']}")
            raise located(Mistake(
                "Two objects share one variable: a count, or any other state, belongs in the "
                "object.", fields, "The whole program has one copy of a global or static variable. "
                "Each object has its own copy of a field.", code="shared-state"),
                seen, "twins", size)


def failing_probes(reference: Behaviour, student: Behaviour) -> list[Case]:
    """The simplest comes first."""
    cases = (Case(Probe(*key), wanted, seen, reference, student)
             for key, wanted, seen in student.differences(reference, "probe")
             if seen.get("from", wanted["from"]) == wanted["from"] or "fault" in seen)
    return sorted((case for case in cases if case.fails), key=lambda case: case.difficulty)


def difference_in(case: Case) -> Difference:
    fields = describe_probe(case)
    mistake = Mistake(f"A wrong answer to {case.selector}.", fields)
    difference = located(fault_mistake(case.seen, fields) if "fault" in case.seen else mistake,
                         case.seen, "probe", *case.probe)
    difference.case = case
    return difference


def compare_chains(reference: Behaviour, student: Behaviour) -> None:
    for (size, index), wanted, seen in student.differences(reference, "chain"):
        expected, got = (f"rows {each['rows']}" if "rows" in each else "false: no solution is left"
                         for each in (wanted, seen))
        if "fault" in seen:
            sent = f"a whole search at N={size}, with print at each solution"
            mistake = fault_mistake(seen, {"Sent": sent})
        elif expected != got:
            sent = (f"findSolution to each of {size} queens as she joins" if index == 1 else
                    f"advance to Q{size}, after solution {index - 1}")
            what = ("misses a solution" if "rows" not in seen else "finds the wrong solution"
                    if "rows" in wanted else "goes on after its last solution")
            mistake = Mistake(f"The chain {what}.",
                              {"Sent": sent, "Expected": expected, "Got": got})
        elif wanted.get("text") != seen.get("text"):
            expected, got = differing_lines(wanted["text"], seen["text"])
            fields = {
                "Sent": f"print to Q{size}, at solution {index}", "Expected": expected,
                "Got": got}
            mistake = Mistake("The chain prints the wrong thing.", fields)
        else:
            continue  # she only has lines of her own, for debugging
        mistake.needs_all = index > 1
        raise located(mistake, seen, "chain", size, index)


def compare_leaks(reference: Behaviour, student: Behaviour) -> None:
    if student.fault:
        raise located(fault_mistake(student.fault, {"Sent": "a whole search"}), student.fault,
                      "leaks", 5)
    for (size,), wanted, seen in student.differences(reference, "leaks"):
        if "leak" in seen and "leak" not in wanted:
            advice = "Whatever an object owns must be freed with it, in free_queen."
            raise located(Mistake(sentence(seen["leak"]), advice=advice, code="leak"), seen,
                          "leaks", size)
