"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Work, check, forbid_inherited


@check("the method is your own")
def is_her_own(work: Work) -> None:
    forbid_inherited(work, "canAttack")
