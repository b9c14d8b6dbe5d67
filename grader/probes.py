"""Names what went wrong in one probe, by comparing it with what the answer did in the same one.

Each function returns a headline and advice, or None. The first that finds something is believed.
"""
from typing import NamedTuple, Optional

from behaviour import Behaviour, Probe, Seen, notes
from scene import plain

Finding = Optional[tuple[str, str]]

WRONG_RULE = "A wrong attack rule."
WRONG_VTABLE = "A method was taken from the wrong object's vtable, or called by name."


class Case(NamedTuple):
    probe: Probe
    wanted: Seen
    seen: Seen
    reference: Behaviour
    student: Behaviour

    @property
    def differs(self) -> bool:
        """In what the contract is about. She may ask other questions, or in another order."""

        def outcome(seen: Seen) -> object:
            row_counts = seen["answer"] or self.probe.selector in ("canAttack", "print")
            return (
                seen["answer"],
                seen["row"] if row_counts else None,
                seen.get("text"),
                len(notes(seen, "neighbor", "advance")),
            )

        return "fault" in self.seen or outcome(self.wanted) != outcome(self.seen)

    def how_to_pass_on(self, selector: str) -> str:
        if self.reference.calls_super(selector, min(self.probe.column, 4)):
            return (
                f"Super is a plain call to Queen_{selector}, with the same self. The vtable "
                "would lead straight back to your override."
            )
        return (
            f"Send it to her neighbor: self->neighbor->vtable->{selector}(self->neighbor, ...). "
            "The neighbor may be of any class."
        )


def wrong_receiver(case: Case) -> Finding:
    seen, selector = case.seen, case.probe.selector
    methods = {
        plain(slot) for slot in case.student.made(case.probe.column, case.probe.size)["slots"]
    }
    is_method = seen.get("peek") in methods or seen.get("peek", "").startswith(
        ("Queen_", "NullPtrQueen_")
    )
    if is_method and seen["peek_is_nested"] and "peek" not in case.wanted:
        selector = next(
            (name for name in ("advance", "canAttack") if name in seen["peek"]), selector
        )
        return (
            WRONG_VTABLE,
            f"{seen['peek']} ran with her neighbor as self. {case.how_to_pass_on(selector)}",
        )
    if seen.get("misused") and not case.wanted.get("misused"):
        if "peek" in seen:
            return (
                "She reaches past her neighbor.",
                (
                    f"She reads her neighbor's fields{seen['peek_place']}, "
                    "and sends to someone further left. She may speak only to her own neighbor."
                ),
            )
        return (
            WRONG_VTABLE,
            (
                "Her neighbor's method ran with another object as self. The receiver "
                f"goes in both places: x->vtable->{selector}(x, ...)."
            ),
        )
    return None


def runaway(case: Case) -> Finding:
    if case.seen.get("fault") != "recursion":
        return None
    last = notes(case.seen)[-8:]
    if last and all(note.to == "self" and note.selector == last[0].selector for note in last):
        return (
            f"She sends {last[0].selector} to herself, again and again.",
            case.how_to_pass_on(last[0].selector),
        )
    if any(words in case.seen["fault_text"] for words in ("calls itself", "out of stack")):
        return "A function calls itself without end.", case.how_to_pass_on(case.probe.selector)
    if last and all(note.to != "move" for note in last):
        return "Runaway recursion: she is sent advance, and never moves.", ""
    return None


def standing_still(case: Case) -> Finding:
    if case.probe.selector != "advance" or not case.differs:
        return None
    changed = notes(case.seen, "move") or notes(case.seen, "neighbor", "advance")
    if case.seen.get("answer") and not changed:
        return (
            "advance answers true, though nothing changed.",
            "True promises a new solution: she has moved, or someone on her left has.",
        )
    return None


def wrong_square(case: Case) -> Finding:
    probe, wanted, seen = case.probe, case.wanted, case.seen
    allowed = {(note.row, note.column) for note in notes(wanted, "neighbor", "canAttack")}
    own = (probe.square_row, probe.square_column)
    for note in notes(seen, "neighbor", "canAttack"):
        square = note.row, note.column
        is_right = square == own if probe.selector == "canAttack" else note.column == probe.column
        if not is_right and square not in allowed:
            is_swapped = (note.column, note.row) in allowed | {own}
            return (
                "She asks her neighbor about the wrong square.",
                f"She asked about row {note.row}, column {note.column}. "
                + (
                    "The row comes first."
                    if is_swapped
                    else (
                        "Pass on the square that she was asked about."
                        if probe.selector == "canAttack"
                        else "Her own square is (self->row, self->column)."
                    )
                ),
            )
    return None


def out_of_bounds(case: Case) -> Finding:
    probe, seen = case.probe, case.seen
    if probe.selector not in ("advance", "findSolution"):
        return None

    def rows_tried(what: Seen) -> list[int]:
        return [note.row for note in notes(what, "neighbor", "canAttack")] + (
            [what["row"]] if what.get("answer") else []
        )

    start = case.reference.made(probe.column, probe.size)["place"][0]
    step = (
        case.reference.seen("probe", probe.size, probe.column, 0, 0, "advance", 0, 0, 0, 0, 1) or {}
    )
    if step.get("row") == start and {*rows_tried(seen), seen.get("row", start)} != {start}:
        return (
            f"She must not leave row {start}.",
            f"Row {start} is her only row, so she is always where others are in their last.",
        )
    outside = [
        row
        for row in rows_tried(seen)
        if not 1 <= row <= probe.size and row not in rows_tried(case.wanted)
    ]
    if outside:
        return (
            f"She went off the board, to row {outside[0]}.",
            f"Rows go from 1 to self->size, which is {probe.size} here.",
        )
    return None


def missing_guard(case: Case) -> Finding:
    selector = case.probe.selector
    if not case.probe.is_alone or not case.differs:
        return None
    if "NULL pointer" in case.seen.get("fault_text", ""):
        selector = case.seen["fault_text"].partition("answering ")[2].partition(",")[0] or selector
        return (
            f"{selector} follows a NULL neighbor: a guard is missing.",
            "The first queen has no neighbor. Test for that before sending her anything.",
        )
    return (
        f"The guard in {selector} gives the wrong answer, or stands in the wrong place.",
        (
            "It replaces only the message to her neighbor. She then goes on as if an empty board"
            " had answered that message."
        ),
    )


def peeking(case: Case) -> Finding:
    if "peek" not in case.seen or "peek" in case.wanted or not case.differs:
        return None
    return (
        "She reads her neighbor's fields, or writes them, where she should send a message.",
        (
            f"That happens{case.seen['peek_place']}. A neighbor may be of any class, and only her"
            " own method knows what her fields mean."
        ),
    )


def wrong_answer_to_canAttack(case: Case) -> Finding:
    wanted, seen = case.wanted, case.seen
    asked = notes(seen, "neighbor", "canAttack")
    if seen["row"] != wanted["row"] or notes(seen, "neighbor", "advance"):
        return "canAttack moves a queen.", "canAttack is only a question."
    if not notes(wanted, "neighbor", "canAttack") or not case.probe.attacked and not asked:
        return WRONG_RULE, ""
    if not asked:
        return "She never asks her neighbor.", (
            "She answers for everyone on her left too. " + case.how_to_pass_on("canAttack")
        )
    if seen["answer"] != asked[-1].result and case.probe.attacked:
        return "She ignores her neighbor's answer, or turns it round.", "Return it as it comes."
    return WRONG_RULE, ""


def wrong_printout(case: Case) -> Finding:
    wanted, text = case.wanted["text"], case.seen["text"]
    if text.count("spy\n") < wanted.count("spy\n"):
        return "She never asks her neighbor to print to `out`.", case.how_to_pass_on("print")
    if text.count("spy\n") > wanted.count("spy\n"):
        return "Her neighbor is sent print twice.", "Queen_print sends it too, if you call that."
    if case.seen["stdout"] and len(text) < len(wanted) and wanted.startswith(text):
        return "She prints to stdout, not to `out`.", "Use fprintf(out, ...)."
    if sorted(text.split("\n")) == sorted(wanted.split("\n")):
        return "Her lines come in the wrong order.", ""
    if text + "\n" == wanted:
        return "Her line does not end with a newline.", ""
    if text.split() == wanted.split():
        return "Her spaces or line breaks differ from the task's.", ""
    if len(text.split("\n")) > len(wanted.split("\n")):
        return (
            "She prints more lines than she should.",
            "Queen_print ends its line, if you call that.",
        )
    if [word for word in text.split() if not word.lstrip("-").isdigit()] == [
        word for word in wanted.split() if not word.isdigit()
    ]:
        return "She prints the wrong number.", ""
    return "She prints the wrong thing.", ""


def wrong_search(case: Case) -> Finding:
    wanted, seen = case.wanted, case.seen
    pushes, right_pushes = notes(seen, "neighbor", "advance"), notes(wanted, "neighbor", "advance")
    asked = [note.row for note in notes(seen, "neighbor", "canAttack")]
    own = [note for note in notes(seen) if note.depth == 2]
    if (seen["answer"], seen["row"], len(pushes)) == (
        wanted["answer"],
        wanted["row"],
        len(right_pushes),
    ):
        return "After this message, she prints the wrong thing.", ""
    if (
        right_pushes
        and not pushes
        and (not seen["answer"] or asked or not notes(wanted, "neighbor", "canAttack"))
    ):
        return (
            "She never asks her neighbor to advance.",
            "When she is out of rows, only a move on her left can make room for her.",
        )
    if len(pushes) > len(right_pushes) and all(push.result for push in pushes[:-1]):
        return (
            "She sends advance to her neighbor too soon, or too often.",
            "That is for when she has tried every row that she may stand in, and once each time.",
        )
    if seen["answer"] and own and own[-1].to == "self" and own[-1].result is False:
        return f"She ignores the answer of her own {own[-1].selector}.", "False must be passed on."
    if any(push.result is False for push in pushes) and (
        seen["answer"] or len(pushes) > len(right_pushes)
    ):
        return (
            "She ignores her neighbor's refusal to advance.",
            "If the neighbor cannot, nor can she.",
        )
    if wanted["answer"] and not seen["answer"]:
        return "She answers false, though there is a safe square.", ""
    if pushes and first_row_after_push(seen) != first_row_after_push(wanted):
        return (
            (
                f"She does not go back to row {first_row_after_push(wanted)} after her neighbor"
                " advances."
            ),
            "Her neighbor has moved, so rows that were attacked may now be safe.",
        )
    if seen["answer"] and seen["row"] not in asked:
        return "She never asks her neighbor whether her square is safe.", (
            "After any move, hers or her neighbor's, findSolution does that."
            if case.probe.selector == "advance"
            else ""
        )
    if seen["answer"] and notes(seen, "neighbor", "canAttack")[-1].result:
        return "She stays on a square that her neighbor attacks.", ""
    if wanted["answer"] and wanted["row"] not in asked:
        return f"She never tries row {wanted['row']}, which is safe.", ""
    return "She ends in the wrong row.", ""


def first_row_after_push(seen: Seen) -> int:
    every = notes(seen)
    later = (
        every[every.index(notes(seen, "neighbor", "advance")[0]):]
        if notes(seen, "neighbor", "advance")
        else []
    )
    return next((note.row for note in later if note.selector == "canAttack"), int(seen["row"]))


def wrong_outcome(case: Case) -> Finding:
    if not case.differs:
        return None
    if "fault" in case.seen:
        return "", ""  # the fault's own words
    explain = {"canAttack": wrong_answer_to_canAttack, "print": wrong_printout}
    return explain.get(case.probe.selector, wrong_search)(case)


def find_mistake(case: Case) -> Finding:
    checks = (
        wrong_receiver,
        missing_guard,
        wrong_square,
        out_of_bounds,
        runaway,
        peeking,
        standing_still,
        wrong_outcome,
    )
    return next(filter(None, (check(case) for check in checks)), None)
