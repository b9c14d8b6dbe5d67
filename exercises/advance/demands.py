"""What the grader asks of this exercise, besides behaving as the answer does."""
from behaviour import notes
from demanding import forbid_inherited
from judge import Work
from mistake import Mistake


def check(work: Work) -> None:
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
