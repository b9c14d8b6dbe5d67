"""What the grader asks of this exercise, besides behaving as the answer does."""
from judge import Work
from mistake import Mistake


def check(work: Work) -> None:
    if not work.student.calls_super("canAttack"):
        raise Mistake(
            "She never calls super, Queen_canAttack.",
            size=4,
            advice=(
                "The solutions are right, but the queen's rule is written out again. Keep "
                "only the knight's part, and return Queen_canAttack(self, row, column) "
                "for every other square."
            ),
        )
