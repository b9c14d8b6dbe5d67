"""What the grader asks of this exercise, besides behaving as the answer does."""
import os
import re

from demanding import Difference, Mistake, Work, check, is_super, run_beside, where


def describe_line(work: Work, difference: Difference, is_added: bool) -> tuple[str, str]:
    right = (work.reference.seen(*difference.key) or {})["text"]
    same = os.path.commonprefix([right, difference.seen["text"]])
    column, row = map(int, [("0", "0"), *re.findall(r"column (\d+) row (\d+)\n", same)][-1])
    how, fact = ("adds", "does not attack") if is_added else ("leaves out", "attacks")
    is_past = row == difference.size and not is_added
    return (
        f"Q{column} {how} `hemmed in`, though her neighbor {fact} row {row + 1}, column {column}.",
        "That square is past the edge, and she must look even there." if is_past else
        "Check your test for a Piece, which must be true of both classes, and what you do with "
        "the answer of attacks.",
    )


def explain(work: Work, difference: Difference) -> None:
    """Only beside another piece does print go wrong in these ways."""
    expected, got = (
        "hemmed" in difference.fields.get(label, "").lower() for label in ("Expected", "Got")
    )
    is_other_text = re.match(r'" ', difference.fields.get("Got", "")) and not got
    if difference.code or expected == got or is_other_text:
        return
    if expected and "hemmed" in difference.printed:
        difference.headline = "`hemmed in` is printed to stdout, and not to `out`."
        difference.advice = "Use fprintf(out, ...)."
        return
    questions = [call for call in work.calls if call.get("during") == "print"
                 and call.get("slot", "print") != "print" and call.get("numbers")]
    difference.headline, difference.advice = describe_line(work, difference, got)
    for call in questions:
        square = [call["sender"].get("row", 0) + 1, call["sender"].get("column")]
        if call["slot"] == "canAttack":
            difference.headline = (
                f"print sends canAttack{where(call)}, where the task says attacks."
            )
            difference.advice = "canAttack answers for the whole chain; attacks is for one piece."
        elif call["is_self"]:
            difference.headline = f"print asks self{where(call)}, and not her neighbor."
        elif call["numbers"] != square:
            difference.headline = f"print asks about the wrong square{where(call)}."
            difference.advice = (
                "A queen in row {}, column {} asked about row {}, column {}.".format(
                    square[0] - 1, square[1], *call["numbers"], "?"
                )
            )
    for call in work.calls:
        if call.get("during") == "attacks" and call["by"] == "pointer" and not call["is_self"]:
            difference.headline = f"attacks asks another object{where(call)}."
            difference.advice = "canAttack answers for the whole chain; attacks is for one piece."
    if not questions and expected:
        difference.advice = ("While she prints, she never sends attacks to her neighbor. If you "
                             "test for a Piece first, then that test fails for one.")


@check("one canAttack serves all pieces, through the fifth slot")
def shares_canAttack(work: Work) -> None:
    rook, chancellor = (work.student.method("canAttack", column) for column in (1, 2))
    if rook != chancellor:
        raise Mistake(f"There are two canAttack methods, {rook} and {chancellor}.",
                      advice="Write one for all pieces, and put what differs in the fifth slot.")
    if work.student.made(1)["table"] == work.student.made(2)["table"]:
        raise Mistake(
            "The rook and the chancellor share one vtable. They should be of two classes."
        )
    run_beside(work, __file__, "Her vtable is not a QueenVTable with attacks as its fifth slot.")


@check("the chancellor calls the rook's function")
def calls_super(work: Work) -> None:
    rooks, chancellors = (work.student.functions_run("canAttack", column) for column in (1, 2))
    supers = [call for call in work.calls if is_super(call) and call["slot"] != "print"]
    if not rooks <= chancellors and not supers:
        raise Mistake("The chancellor never calls the rook's function.", code="no-super",
                      advice="She is derived from Rook, so that function is her super.")
