"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import forbid_inherited
from judge import Work


def check(work: Work) -> None:
    forbid_inherited(work, "canAttack")
