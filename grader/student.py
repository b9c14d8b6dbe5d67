"""The student's loop: one verdict, her progress, and `make watch`."""
import shlex
import sys
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from course import Exercise
from judge import Verdict, judge
from mistake import Mistake, Trouble, printable
from processes import workers
from starters import is_untouched
from workshop import Workshop


def contents(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:  # some editors remove a file while they save it
        return b""


def ways_to_look(mistake: Mistake, file: Path) -> list[str]:
    if mistake.size is None:
        return []
    settings = (
        f"CLASS={shlex.quote(str(file))} N={mistake.size}" + " ARGS=--all" * mistake.needs_all
    )
    at, address = (
        (f" AT={mistake.message}", f"#{mistake.message}") if mistake.message > 1 else ("", "")
    )
    return [
        f"See it in gdb: make debug {settings}{at}",
        f"See it in a browser: make replay {settings}, then open build/replay.html{address}",
    ]


class Student:
    def __init__(self, course: dict[str, Exercise], workshop: Workshop, settings: str) -> None:
        self._course, self._workshop = course, workshop
        self._settings = settings  # what her commands need besides EX=

    def _is_done(self, exercise: Exercise) -> bool:
        return (
            not is_untouched(exercise, contents(exercise.starter))
            and judge(exercise, exercise.starter, self._workshop).passed
        )

    def _first_undone(self, exercises: Iterable[Exercise]) -> Optional[Exercise]:
        return next((exercise for exercise in exercises if not self._is_done(exercise)), None)

    def _after(self, exercise: Exercise) -> Optional[Exercise]:
        order = list(self._course.values())
        at = order.index(exercise)
        return self._first_undone(order[at + 1:] + order[:at])

    def _introduce(self, exercise: Optional[Exercise], how: str) -> str:
        if exercise is None:
            return "That was the last one. Well done!"
        return (
            f"Next: {exercise.name}. Read {exercise.folder}/README.md, edit"
            f" {exercise.starter.name} beside it,\nand {how}"
        )

    def _command(self, exercise: Optional[Exercise]) -> str:
        return f"run: make grade EX={exercise.name if exercise else ''}{self._settings}"

    def _report(self, exercise: Exercise, file: Path) -> Verdict:
        verdict = judge(exercise, file, self._workshop)
        print(verdict.text(exercise.name))
        if verdict.mistake:
            has_hint = (exercise.folder / "hint1.md").exists()
            task = f"The task is {exercise.folder}/README.md" + (
                "; open hint1.md beside it if you are stuck." if has_hint else "."
            )
            print("", *map(printable, [*ways_to_look(verdict.mistake, file), task]), sep="\n")
        return verdict

    def grade(self, exercise: Exercise, file: Path) -> bool:
        if not file.is_file():
            raise Trouble(f"there is no file '{file}'")
        passed = self._report(exercise, file).passed
        if passed:
            following = self._after(exercise)
            print(self._introduce(following, self._command(following)))
        return passed

    def show_progress(self) -> None:
        with ThreadPoolExecutor(workers()) as pool:
            done = dict(zip(self._course, pool.map(self._is_done, self._course.values())))
        for name in done:
            print(f"  [{'x' if done[name] else ' '}] {name}")
        print(f"\n{sum(done.values())} of {len(done)} done.")
        left = [self._course[name] for name in done if not done[name]]
        if left:
            print(self._introduce(left[0], self._command(left[0])))

    def watch(self, start: Optional[Exercise]) -> None:
        exercise = start or self._first_undone(self._course.values())
        while exercise:
            print(self._introduce(exercise, "save. Each save is graded; Ctrl-C stops."), flush=True)
            graded = contents(exercise.starter)
            is_due = not is_untouched(exercise, graded)
            while not (is_due and self._report(exercise, exercise.starter).passed):
                sys.stdout.flush()
                graded, is_due = wait_for_a_save(exercise.starter, graded), True
                print("\033[H\033[2J" if sys.stdout.isatty() else "\n", end="")
            exercise = self._after(exercise)
            print()
        print("Every exercise is done. Well done!")


def wait_for_a_save(file: Path, old: bytes) -> bytes:
    """Returns once the file has new contents that have stopped changing."""
    previous = old
    while True:
        time.sleep(0.2)
        text = contents(file)
        if text and text != old and text == previous:
            return text
        previous = text
