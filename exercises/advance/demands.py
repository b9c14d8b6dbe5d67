"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Mistake, Work, check, forbid_inherited, notes


@check("she sends herself findSolution, in an advance of your own")
def is_her_own(work: Work) -> None:
    forbid_inherited(work, "advance")
    for key, seen in work.student.scenes("probe", 4):
        if "advance" in key and seen["answer"] and not notes(seen, "self", "findSolution"):
            raise Mistake(
                "She does not send herself findSolution through her vtable.",
                size=4,
                advice=(
                    "The solutions are right, but a subclass that overrides findSolution "
                    "would not be obeyed. Write self->vtable->findSolution(self)."
                ),
            )
