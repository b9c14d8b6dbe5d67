"""What the grader asks of this exercise, besides behaving as the answer does."""
import re
import shlex
import subprocess
from pathlib import Path

from demanding import LESSON_CLASSES
from mistake import Mistake, Trouble
from workshop import Bench

BUGS = {
    "row": "does not attack along her row",
    "upwards": "does not attack along the diagonal that goes towards row 1",
    "downwards": "does not attack along the diagonal that goes away from row 1",
    "deaf": "asks her neighbor, and then answers false whatever she hears",
    "timid": "asks her neighbor, and then answers true whatever she hears",
    "swapped": "asks her neighbor about another square: row and column are swapped",
    "self": "runs her neighbor's canAttack with herself as self",
}


def check_settings(option: str) -> list[str]:
    try:
        return shlex.split(subprocess.check_output(["pkg-config", option, "check"], text=True))
    except (OSError, subprocess.CalledProcessError):
        raise Trouble("write-a-test needs Check and pkg-config: run 'make setup'") from None


def judge(bench: Bench) -> str:
    bench.build_program(
        Path(__file__).with_suffix(".c"),
        *LESSON_CLASSES,
        flags=check_settings("--cflags"),
        libraries=check_settings("--libs"),
    )
    status, output = bench.run("--bug", "none")
    if status != 0:
        failures = [Path(line).name for line in re.findall(r"(?m)^.*:\d+:[FE]:.*", output)]
        raise Mistake(
            "A test fails the lesson's Queen, who is right.",
            {"Check": " ".join(failures[:1])},
            "So it is the test that is wrong.",
        )
    for bug, description in BUGS.items():
        if bench.run("--bug", bug).status == 0:
            raise Mistake(
                f"Your tests pass a class with a planted bug: she {description}.",
                advice="You need a test that she would fail. If you have one, is it in add_tests?",
            )
    return f"Your tests pass the lesson's Queen, and catch all {len(BUGS)} planted bugs."
