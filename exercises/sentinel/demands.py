"""What the grader asks of this exercise, besides behaving as the answer does."""
from behaviour import LESSON
from judge import Work
from mistake import Mistake


def check(work: Work) -> None:
    if any(slot.startswith(LESSON) for slot in (work.student.seen("end") or {})["slots"]):
        raise Mistake("That is the lesson's sentinel; this exercise is to write your own.")
