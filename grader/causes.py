"""Looks behind a difference in behaviour for its cause, in the facts of the built program."""
import re

from behaviour import LESSON, SELECTORS, Behaviour, notes
from compare import Difference
from diagnostics import WARNINGS, matching
from probes import Case, Finding
from scene import plain
from workshop import Bench


def article(name: str) -> str:
    return f"{'an' if name[:1] in 'AEIOU' else 'a'} {name}"


def wrong_class(reference: Behaviour, student: Behaviour, column: int, size: int) -> Finding:
    """Her class is wrong if she shares a vtable where the answer does not. Table 0 is Queen's."""
    wanted, seen = reference.made(column, size), student.made(column, size)
    if "table" not in seen:
        return None
    others = [
        (reference.made(other, size), student.made(other, size)) for other in range(1, size + 1)
    ]
    is_plain = seen["table"] == 0 and wanted["table"] != 0
    is_shared = any(
        theirs.get("table") == seen["table"] and right["table"] != wanted["table"]
        for right, theirs in others
    )
    is_misplaced = (
        wanted["table"] == 0
        and seen["table"] != 0
        and any(theirs.get("table") == 0 for _, theirs in others)
    )
    if not (is_plain or is_misplaced or is_shared and wanted["class"] != seen["class"]):
        return None
    return (
        f"Q{column} is {article(seen['class'])}, and should be {article(wanted['class'])}.",
        (
            "Her class is whichever vtable make_queen leaves her pointing at. Queen_init sets it to"
            " Queen's, so change it after that call. Columns count from 1."
        ),
    )


def wrong_slot(case: Case, bench: Bench) -> Finding:
    probe, student = case.probe, case.student
    for selector, slot in zip(SELECTORS, student.made(probe.column, probe.size)["slots"]):
        other = next((name for name in SELECTORS if slot.endswith(f"_{name}")), selector)
        if other != selector:
            return (
                f"The {selector} slot holds {plain(slot)}.",
                "Each method goes in its own message's slot.",
            )
    method = student.method(probe.selector, probe.column, probe.size)
    right = case.reference.method(probe.selector, probe.column, probe.size)
    if not method.startswith(LESSON) or right.startswith(LESSON):
        return None
    slots = {slot for _, made in student.scenes("make") for slot in made.get("slots", [])}
    in_use = slots | student.functions_run()
    idle = [
        function["name"]
        for _, function in student.scenes("function")
        if function["name"] not in in_use
        and probe.selector.lower() in function["name"].lower().replace("_", "")
    ]
    idle += [
        warning.text.split("'")[1]
        for warning in bench.warnings
        if "-Wunused-function" in warning.text
    ]
    if idle:
        return (
            f"{idle[0]} is in no slot of her vtable, so it never runs.",
            f"Her {probe.selector} slot still holds {plain(method)}.",
        )
    return None


def named_not_called(case: Case, bench: Bench, lines: set[int]) -> Finding:
    """No compiler warns of this for a slot. It is believed only of a message that was not sent."""
    missing = {note.selector for note in notes(case.wanted)} - {
        note.selector for note in notes(case.seen)
    }
    code = re.sub(
        r'(?s)/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"',
        lambda found: "\n" * found[0].count("\n"),
        bench.source,
    )
    for found in re.finditer(r"(?<![=&] )\b[\w>-]*->(\w+)\s*(?=[;|&?]|\)\s*[^\s(])", code):
        line = code.count("\n", 0, found.start()) + 1
        if found[1] in missing and line in lines:
            return (
                f"{found[1]} is named at line {line}, but not called.",
                (
                    "Without parentheses and arguments it is only the function's address, which "
                    "counts as true."
                ),
            )
    return None


def lines_of(functions: set[str], student: Behaviour) -> set[int]:
    return {
        line
        for _, function in student.scenes("function")
        if function["name"] in functions
        for line in range(function["lines"][0], function["lines"][1] + 1)
    }


def warned_of(bench: Bench, lines: set[int]) -> Finding:
    for warning in bench.warnings:
        rule = matching(WARNINGS, warning)
        if rule and warning.line in lines:
            return rule.headline.format(line=warning.line), ""
    return None


def unset_field(difference: Difference, bench: Bench, arguments: list[str]) -> Finding:
    """The same scene goes another way when malloc's blocks start out with other contents."""
    if difference.key[0] not in ("probe", "chain", "make") or difference.seen.get("fault") in (
        "not initialized",
        "endless loop",
        "recursion",
    ):
        return None
    again = bench.examine(*arguments, fill=0).seen(*difference.key)
    if again is None or again == difference.seen:
        return None
    return (
        "A field is never set: what she does depends on what malloc left in her block.",
        (
            "malloc does not clear memory, and Queen_init sets only a Queen's own fields. Give"
            " every field a value when she is made."
        ),
    )


def find_cause(
    difference: Difference,
    bench: Bench,
    arguments: list[str],
    reference: Behaviour,
    student: Behaviour,
) -> Finding:
    case, (scene, *place) = difference.case, difference.key
    in_making = warned_of(
        bench, lines_of({"chain_end" if scene == "end" else "make_queen"}, student)
    )
    if case:
        probe = case.probe
        ran = {student.method(probe.selector, probe.column, probe.size), *case.seen.get("ran", [])}
        lines = lines_of(ran, student)
        misplaced = wrong_class(reference, student, probe.column, probe.size)
        return (
            (in_making or misplaced)
            if misplaced
            else wrong_slot(case, bench)
            or warned_of(bench, lines)
            or named_not_called(case, bench, lines)
            or unset_field(difference, bench, arguments)
        )
    if scene == "end" or difference.seen.get("fault") == "no object":
        return in_making  # gcc returns NULL in place of a local variable's address
    if scene == "make" and "fault" not in difference.seen:
        is_plain_queen = difference.seen["table"] == 0
        return (
            in_making
            or (wrong_class(reference, student, place[1], place[0]) if is_plain_queen else None)
            or unset_field(difference, bench, arguments)
        )
    return unset_field(difference, bench, arguments)
