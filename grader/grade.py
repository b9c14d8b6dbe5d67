"""`make grade`. The Makefile passes EX, CLASS, SUBMISSIONS and CSV in the environment."""
import os
import shlex
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from course import EXERCISES, Refusal, exercise_for, printable, starter, workers
from judge import judge
from marks import mark_folder

MOST_LINES = 24  # of explanation, which leaves room for the ending within 30


def wrapped(text: str) -> list[str]:
    lines = []
    for line in printable(text.expandtabs()).splitlines():
        is_field = line.startswith("  ") and ":" in line[:11]
        lines += textwrap.wrap(line, 80, subsequent_indent=" " * 12) if is_field else [line]
    return lines


def grade_one(exercise: str, file: Path) -> int:
    if not file.is_file():
        raise Refusal(f"there is no file '{file}'")
    verdict = judge(exercise, file)
    if verdict.passed:
        print(f"{exercise}: PASS. {verdict.text}")
        return 0
    print(f"{exercise}: FAIL.", "\n".join(wrapped(verdict.text)[:MOST_LINES]), end="\n\n")
    if verdict.debug_settings is not None:
        words = ["make debug", f"CLASS={shlex.quote(str(file))}", verdict.debug_settings]
        print("See it in gdb:", printable(" ".join(words).strip()))
    print(f"The task is exercises/{exercise}/README.md; open hint1.md beside it if you are stuck.")
    return 1


def show_progress() -> int:
    with ThreadPoolExecutor(workers()) as pool:
        verdicts = list(pool.map(lambda name: judge(name, starter(name)), EXERCISES))
    for exercise, verdict in zip(EXERCISES, verdicts):
        print(f"  [{'x' if verdict.passed else ' '}] {exercise}")
    left = [exercise for exercise, verdict in zip(EXERCISES, verdicts) if not verdict.passed]
    print(f"\n{len(EXERCISES) - len(left)} of {len(EXERCISES)} done.")
    if left:
        print(f"Next: {left[0]}. Read exercises/{left[0]}/README.md, edit {starter(left[0]).name} "
              f"beside it,\nand run: make grade EX={left[0]}")
    return 0


def main() -> int:
    exercise = os.environ.get("EX", "")
    file, folder, output = (os.path.expanduser(os.environ.get(name, ""))
                            for name in ("CLASS", "SUBMISSIONS", "CSV"))
    if exercise and exercise not in EXERCISES:
        raise Refusal(f"unknown exercise '{exercise}'; choose from {', '.join(EXERCISES)}")
    if folder and file:
        raise Refusal("give CLASS for one file or SUBMISSIONS for a folder, not both")
    if folder:
        mark_folder(Path(folder), [exercise] if exercise else EXERCISES,
                    Path(output or "build/marks.csv"))
        return 0
    if file:
        exercise = exercise or exercise_for(Path(file)) or ""
        if not exercise:
            raise Refusal(f"which exercise does '{file}' answer? Say so with EX=")
        return grade_one(exercise, Path(file))
    return grade_one(exercise, starter(exercise)) if exercise else show_progress()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (Refusal, OSError) as trouble:
        print(printable(f"make grade: {trouble}"), file=sys.stderr)
        sys.exit(2)
