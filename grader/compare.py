"""Compares a student's class with the answer, from the simplest scene to the whole search."""
from typing import Any, Callable, Optional

from behaviour import LESSON, SELECTORS, Behaviour, Probe, Seen, notes
from mistake import Mistake, sentence
from probes import WRONG_RULE, WRONG_VTABLE, Case, find_mistake
from rules import describe_rule
from scene import describe_probe, differing_lines, draw_question, fault_mistake, quoted, truth


class Difference(Mistake):
    """A mistake that one scene shows, with what is known of that scene."""

    key: tuple[Any, ...] = ()
    seen: Seen = {}
    case: Optional[Case] = None  # if the scene is a probe
    alike: list[Case] = []  # probes that are as simple, and fail in the same way


def located(mistake: Mistake, seen: Seen, *key: object) -> Difference:
    difference = Difference(**vars(mistake))
    difference.key, difference.seen = key, seen
    difference.size = key[1] if len(key) > 1 and isinstance(key[1], int) else 4
    return difference


def in_end(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    for _, wanted, seen in student.differences(reference, "end"):
        sent = {"Sent": "chain_end(), and then each message to what it returns"}
        if "fault" in seen:
            return located(fault_mistake(seen, sent), seen, "end")
        if wanted["is_null"] != seen["is_null"]:
            end = "NULL" if wanted["is_null"] else "a sentinel"
            return located(Mistake(f"chain_end must return {end}."), seen, "end")
        for selector in SELECTORS:
            if wanted.get(selector) != seen.get(selector):
                show: Callable[[Any], str] = truth
                if selector == "print":
                    show = quoted
                fields = {
                    "Sent": f"{selector} to the sentinel",
                    "Expected": show(wanted[selector]),
                    "Came": show(seen[selector]),
                }
                if fields["Expected"] == fields["Came"]:
                    fields.update(
                        Expected=f"true for {wanted[selector]} squares of 16",
                        Came=f"true for {seen[selector]}",
                    )
                effect = in_chains(reference, student)
                if effect:
                    fields["So"] = (
                        f"at N={effect.size}: {effect.headline} Came:"
                        f" {effect.fields.get('Came', '')}"
                    )
                return located(
                    Mistake(
                        f"The sentinel gives the wrong answer to {selector}.",
                        fields,
                        "She stands for an empty board.",
                    ),
                    seen,
                    "end",
                )
    return None


def in_making(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    for (size, column), wanted, seen in student.differences(reference, "make"):
        fields = {"Sent": f"make_queen({column}, {size}, neighbor)"}
        if "fault" in seen:
            mistake = fault_mistake(seen, {"Sent": f"{fields['Sent']}, and then she is freed"})
        elif wanted["neighbor"] != seen["neighbor"]:
            mistake = Mistake(
                "She has forgotten her neighbor.",
                {
                    **fields,
                    "Expected": f"an object whose neighbor is {wanted['neighbor']}",
                    "Came": f"one whose neighbor is {seen['neighbor']}",
                },
            )
        elif wanted["place"] != seen["place"]:
            expected, came = (
                "row {}, column {}, size {}".format(*each["place"]) for each in (wanted, seen)
            )
            mistake = Mistake(
                "She starts in the wrong place.", {**fields, "Expected": expected, "Came": came}
            )
        else:
            continue
        return located(mistake, seen, "make", size, column)
    return None


def in_twins(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    for (size,), wanted, seen in student.differences(reference, "twins"):
        fields = {"Sent": "advance and print to two queens for column 1, as in two chains at once"}
        if "fault" in seen:
            return located(fault_mistake(seen, fields), seen, "twins", size)
        if "when" in seen and "when" not in wanted:
            expected, came = differing_lines(seen["before"], seen["after"])
            return located(
                Mistake(
                    (
                        "Two objects share what they remember: a count, or any other state, belongs"
                        " in the object."
                    ),
                    {
                        **fields,
                        "Expected": f"{expected}, as it was",
                        "Came": f"{came}, once {seen['when']}",
                    },
                    (
                        "A global or static variable is one for the whole program. A field is one"
                        " for each object."
                    ),
                ),
                seen,
                "twins",
                size,
            )
    return None


def in_probes(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    cases = [
        Case(Probe(*key), wanted, seen, reference, student)
        for key, wanted, seen in student.differences(reference, "probe")
        if seen.get("from", wanted["from"]) == wanted["from"] or "fault" in seen
    ]
    failures = [
        (finding, case) for case, finding in zip(cases, map(find_mistake, cases)) if finding
    ]
    if not failures:
        return None

    def difficulty(case: Case) -> tuple[bool, bool, bool, int]:
        """An inherited method fails only because of one that she wrote, so it comes last."""
        is_inherited = student.method(
            case.probe.selector, case.probe.column, case.probe.size
        ).startswith(LESSON)
        looks_right = all(case.seen.get(name) == case.wanted[name] for name in ("answer", "row"))
        return is_inherited, bool(case.probe.is_alone), looks_right, len(notes(case.wanted))

    (headline, advice), case = min(failures, key=lambda failure: difficulty(failure[1]))
    same = [each for finding, each in failures if finding[0] == headline]
    alike = [each for each in same if difficulty(each) == difficulty(case)]
    difference = explain_case(
        case, describe_rule(same) if headline == WRONG_RULE else headline, advice
    )
    difference.alike = alike
    return difference


def explain_case(case: Case, headline: str, advice: str) -> Difference:
    probe, wanted, seen = case.probe, case.wanted, case.seen
    fields = describe_probe(
        probe, wanted, seen, case.student.method(probe.selector, probe.column, probe.size)
    )
    mistake = fault_mistake(seen, fields) if "fault" in seen else Mistake("", fields)
    if "Came" not in fields and wanted.get("text") != seen.get("text"):
        expected, came = differing_lines(wanted["text"], seen["text"])
        fields.update(Expected=f"print to give {expected}", Came=came)
    if headline == WRONG_VTABLE:
        fields["She did"] = ""  # what followed was done in her neighbor's name
    if headline:
        mistake.headline, mistake.advice = headline, advice
    mistake.picture = draw_question(probe, wanted["from"]) if "rule" in headline else []
    difference = located(mistake, seen, "probe", *probe)
    difference.case = case
    return difference


def in_chains(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    for (size, index), wanted, seen in student.differences(reference, "chain"):
        expected, came = (
            f"rows {each['rows']}" if "rows" in each else "false: no solution is left"
            for each in (wanted, seen)
        )
        fields = {
            "Sent": (
                f"findSolution to each of {size} queens as she joins"
                if index == 1
                else f"advance to Q{size}, after solution {index - 1}"
            ),
            "Expected": expected,
        }
        if "fault" in seen:
            mistake = fault_mistake(
                seen, {"Sent": f"a whole search at N={size}, with print at each solution"}
            )
        elif expected == came and wanted.get("text") == seen.get("text"):
            continue  # she only has lines of her own, for debugging
        elif expected != came:
            headline = (
                "The chain misses a solution."
                if "rows" not in seen
                else (
                    "The chain goes on after its last solution."
                    if "rows" not in wanted
                    else "The chain finds the wrong solution."
                )
            )
            mistake = Mistake(headline, {**fields, "Came": came})
        else:
            expected, came = differing_lines(wanted["text"], seen["text"])
            mistake = Mistake(
                "The chain prints the wrong thing.",
                {
                    "Sent": f"print to Q{size}, at solution {index}",
                    "Expected": expected,
                    "Came": came,
                },
                "She wrote to stdout. A queen's lines go to `out`." if "stdout" in seen else "",
            )
        mistake.needs_all = index > 1
        return located(mistake, seen, "chain", size, index)
    return None


def in_memory(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    if student.fault:
        return located(
            fault_mistake(student.fault, {"Sent": "a whole search"}), student.fault, "leaks", 5
        )
    for (size,), wanted, seen in student.differences(reference, "leaks"):
        if "leak" in seen and "leak" not in wanted:
            return located(
                Mistake(
                    sentence(seen["leak"]),
                    advice="Whatever an object owns must be freed with her, in free_queen.",
                ),
                seen,
                "leaks",
                size,
            )
    return None


def first_difference(reference: Behaviour, student: Behaviour) -> Optional[Difference]:
    stages = (in_end, in_making, in_twins, in_probes, in_chains, in_memory)
    return next(filter(None, (stage(reference, student) for stage in stages)), None)
