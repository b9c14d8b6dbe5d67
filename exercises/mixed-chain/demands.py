"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Mistake, Work, check


@check("the chain has two classes")
def has_two_classes(work: Work) -> None:
    first, second = (work.student.method("canAttack", column) for column in (1, 2))
    if first == second:
        raise Mistake(
            f"Q1 and Q2 both answer canAttack with {first}: they should be of two classes.",
            size=4,
            advice=(
                "The solutions are right, but one method chooses between two rules. "
                "Let the vtable choose: give only Q1 the rook's."
            ),
        )
