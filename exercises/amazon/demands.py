"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Mistake, Work, check


@check("she calls super")
def calls_super(work: Work) -> None:
    if not work.student.calls_super("canAttack"):
        raise Mistake(
            "She never calls super, Queen_canAttack.",
            size=4,
            code="no-super",
            advice=(
                "The solutions are right, but the queen's rule is written out again. Keep "
                "only the knight's part, and return Queen_canAttack(self, row, column) "
                "for every other square."
            ),
        )
