"""What the grader asks of this exercise, besides behaving as the answer does."""
from behaviour import notes
from compare import Difference
from demanding import run_beside
from judge import Work


def explain(work: Work, difference: Difference) -> None:
    case = difference.case
    if case and work.student.made(1)["table"] == 0:
        difference.advice = "wrap must return a new Wrapper, with a vtable of its own."
    elif case and notes(case.seen, "self"):
        difference.headline = (
            "A message goes to the wrapper, where it should go to the inner queen."
        )
        difference.advice = "The receiver goes in both places: inner->vtable->advance(inner)."
    elif case and case.probe.selector in ("advance", "findSolution") and case.seen.get("answer"):
        asked = notes(case.seen, "neighbor", "canAttack")
        if asked and case.wanted["row"] == asked[-1].row != case.seen["row"] == case.seen["from"]:
            difference.headline = (
                f"The wrapper's own row is out of date after {case.probe.selector}."
            )
            difference.advice = "The inner queen has moved. Copy her row once she has answered."


def check(work: Work) -> None:
    run_beside(work, __file__, "The wrapper crashes round a queen of another class.")
