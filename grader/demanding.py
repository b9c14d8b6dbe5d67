"""All that an exercise's demands.py needs to import. docs/writing-exercises.md is its manual."""
import math
import re
from pathlib import Path
from typing import Any, Callable, Optional, TypeVar, Union

from behaviour import LESSON, notes
from bench import Run
from compare import Difference
from course import Demand
from explain.words import quoted, where
from facts import is_foreign, is_super
from judge import Work
from mistake import Mistake
from programs import Program, build_under

__all__ = ["LESSON", "Difference", "Mistake", "Program", "Run", "Work", "check", "forbid_inherited",
           "is_foreign", "is_super", "notes", "program_check", "quoted", "run_beside", "where"]

LESSON_CLASSES = ["src/queen.c", "src/sentinel.c", "src/queen_null.c"]

Action = TypeVar("Action", bound=Callable[[Any], Optional[str]])
Titles = Union[str, list[str], tuple[str, ...]]


def decorator_for(title: str, weight: float, needs: Titles,
                  is_for_class: bool) -> Callable[[Action], Action]:
    titles = tuple(needs) if isinstance(needs, (list, tuple)) else (needs,)
    if not isinstance(title, str):
        raise TypeError('a check needs a title, as in @check("it adds")')
    if not isinstance(weight, (int, float)) or not 0 < weight < math.inf:
        raise ValueError(f"the weight of '{title}' must be a number above 0, not {weight!r}")
    if not all(isinstance(each, str) for each in titles):
        raise TypeError(f"in '{title}', needs= takes the title of an earlier check, or a list")

    def mark(action: Action) -> Action:
        vars(action)["demand"] = Demand(title, action, is_for_class, weight, titles)
        return action

    return mark


def check(title: str, *, weight: float = 1, needs: Titles = ()) -> Callable[[Action], Action]:
    """Marks a function that takes a Work, and raises Mistake or may return a remark."""
    return decorator_for(title, weight, needs, is_for_class=True)


def program_check(title: str, *, weight: float = 1,
                  needs: Titles = ()) -> Callable[[Action], Action]:
    """The same for a function that takes a Program. With one, the exercise is no queen."""
    return decorator_for(title, weight, needs, is_for_class=False)


def forbid_inherited(work: Work, selector: str) -> None:
    for name in f"Queen_{selector}", f"NullPtrQueen_{selector}":
        if LESSON + name in work.student.functions_run():
            raise Mistake(f"{name} ran. That is the inherited method; this exercise is to write "
                          "your own.", size=4, code="inherited")


def run_beside(work: Work, demands_file: str, if_it_crashes: str) -> None:
    """Links the class with the C file that is named as `demands_file` is. Its main passes by
    returning 0, or prints `MISTAKE: headline | advice`."""
    program = build_under(Path(demands_file).with_suffix(".c").read_bytes(), work.bench)
    done = program.run(may_crash=True)
    complaint = re.search(r"MISTAKE: (.*?) \| (.*)", done.output)
    if done.status != 0:
        mistake = (Mistake(complaint[1], advice=complaint[2], code="demand") if complaint
                   else Mistake(if_it_crashes, {"Got": done.facts.stop.get("text", "")}))
        program.explain(mistake)
        raise mistake
