"""What the grader asks of this exercise, besides behaving as the answer does."""
from compare import Difference
from demanding import run_beside
from judge import Work
from mistake import Mistake


def explain(work: Work, difference: Difference) -> None:
    case = difference.case
    is_empty = difference.seen.get("fault") == "empty slot" and case is not None
    reads_past_a_table = "bounds of a variable" in difference.headline
    if reads_past_a_table or (is_empty and case and case.probe.selector == "print"):
        difference.headline = (
            "An unchecked cast: she takes her neighbor's vtable for a PieceVTable."
        )
        difference.advice = (
            "The sentinel's table has only four slots, and so may any neighbor's. "
            "Make sure that the neighbor is a Piece before you use a fifth."
        )
    elif is_empty and case:
        name = work.student.made(case.probe.column)["class"]
        difference.headline = f"The abstract slot, attacks, is empty in {name}'s vtable."
        difference.advice = (
            "Piece has no method for it, so every class that has objects must fill it."
        )


def check(work: Work) -> None:
    rook, chancellor = (work.student.method("canAttack", column) for column in (1, 2))
    if rook != chancellor:
        raise Mistake(
            f"There are two canAttack methods, {rook} and {chancellor}.",
            advice="Write one for all pieces, and put what differs in the fifth slot.",
        )
    if work.student.made(1)["table"] == work.student.made(2)["table"]:
        raise Mistake(
            "The rook and the chancellor share one vtable. They should be of two classes."
        )
    run_beside(work, __file__, "Her vtable is not a QueenVTable with attacks as its fifth slot.")
    if not work.student.functions_run("canAttack", 1) <= work.student.functions_run("canAttack", 2):
        raise Mistake(
            "The chancellor never calls the rook's function.",
            advice="She is derived from Rook, so that function is her super.",
        )
