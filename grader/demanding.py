"""All that an exercise's demands.py needs to import. docs/teaching.md is its manual."""
import re
from pathlib import Path
from typing import Callable, TypeVar

from behaviour import LESSON, notes
from bench import Run
from compare import Difference
from explain.words import quoted, where
from facts import is_foreign, is_super
from judge import Work
from mistake import Mistake
from programs import Program

__all__ = ["LESSON", "Difference", "Mistake", "Program", "Run", "Work", "check", "forbid_inherited",
           "is_foreign", "is_super", "notes", "program_check", "quoted", "run_beside", "where"]

LESSON_CLASSES = ["src/queen.c", "src/sentinel.c", "src/queen_null.c"]

Action = TypeVar("Action", bound=Callable[..., object])


def check(title: str, is_for_class: bool = True) -> Callable[[Action], Action]:
    """Marks a function that takes a Work, and raises Mistake or may return a remark."""

    def mark(action: Action) -> Action:
        vars(action).update(title=title, is_for_class=is_for_class)
        return action

    return mark


def program_check(title: str) -> Callable[[Action], Action]:
    """The same for a function that takes a Program. With one, the exercise is no queen."""
    return check(title, is_for_class=False)


def forbid_inherited(work: Work, selector: str) -> None:
    for name in f"Queen_{selector}", f"NullPtrQueen_{selector}":
        if LESSON + name in work.student.functions_run():
            raise Mistake(f"{name} ran. That is the inherited method; this exercise is to write "
                          "your own.", size=4, code="inherited")


def run_beside(work: Work, demands_file: str, if_it_crashes: str) -> None:
    """Links the class with the demands.c beside `demands_file`. That file's main passes by
    returning 0, or prints `MISTAKE: headline | advice`."""
    program = Program(work.bench.another(), Path(demands_file).with_suffix(".c"))
    program.build()
    done = program.run(may_crash=True)
    complaint = re.search(r"MISTAKE: (.*?) \| (.*)", done.output)
    if done.status != 0 and complaint:
        raise Mistake(complaint[1], advice=complaint[2], code="demand")
    if done.status != 0:
        mistake = Mistake(if_it_crashes, {"Came": done.facts.stop.get("text", "")})
        program.explain(mistake)
        raise mistake
