"""What the grader asks of this exercise, besides behaving as the answer does."""
from compare import Difference
from demanding import run_beside
from judge import Work


def explain(work: Work, difference: Difference) -> None:
    if "Named_init" not in difference.seen.get("leak", ""):
        return
    if "Named_destroy" in work.student.functions_run(column=2):
        difference.advice = (
            f"{difference.headline} End the historian's destroy with Named_destroy(self)."
        )
        difference.headline = "The historian's destructor skips its parent's."
    else:
        difference.advice = "Named_destroy never runs. free_queen must send destroy to each queen."


def check(work: Work) -> None:
    run_beside(work, __file__, "free_queen crashes on a queen of another class.")
