"""Demands that more than one exercise makes."""
import re
from pathlib import Path

from behaviour import LESSON
from judge import Work
from mistake import Mistake

LESSON_CLASSES = ["src/queen.c", "src/sentinel.c", "src/queen_null.c"]


def forbid_inherited(work: Work, selector: str) -> None:
    for name in f"Queen_{selector}", f"NullPtrQueen_{selector}":
        if LESSON + name in work.student.functions_run():
            raise Mistake(f"{name} ran. That is the inherited method; this exercise is to write "
                          "your own.", size=4)


def run_beside(work: Work, demands_file: str, if_it_crashes: str) -> None:
    """Links her file with the demands.c beside `demands_file`. That file's main passes by
    returning 0, or prints `MISTAKE: headline | advice`."""
    work.bench.build_program(Path(demands_file).with_suffix(".c"), *LESSON_CLASSES)
    status, output = work.bench.run()
    if status != 0:
        complaint = re.search(r"MISTAKE: (.*?) \| (.*)", output)
        raise Mistake(complaint[1], advice=complaint[2]) if complaint else Mistake(if_it_crashes)
