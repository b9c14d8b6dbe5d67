"""The student's loop: one verdict, the progress so far, and `make watch`."""
import contextlib
import os
import select
import shlex
import signal
import sys
import termios
import time
import tty
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from course import Exercise
from judge import Verdict, judge
from libraries import what_is_missing
from mistake import Mistake, Trouble, printable
from processes import workers
from starters import is_untouched
from workshop import Workshop


def contents(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:  # some editors remove a file while they save it
        return b""


def saved(exercise: Exercise) -> bytes:
    return b"".join(contents(exercise.folder / name) for name in exercise.edited)


def missing_for(exercise: Exercise) -> str:
    return what_is_missing(exercise.demands.get("LIBRARIES", []))


def ways_to_look(mistake: Mistake, files: list[Path]) -> list[str]:
    if mistake.arguments is not None:
        sources = " ".join(str(file) for file in files if file.suffix != ".h")
        arguments = shlex.quote(shlex.join(["--", *mistake.arguments]).replace("$", "$$"))
        settings = f"PROGRAM={shlex.quote(sources)}" + f" ARGS={arguments}" * bool(
            mistake.arguments
        )
    elif mistake.size is not None:
        settings = (f"CLASS={shlex.quote(str(files[0]))} N={mistake.size}"
                    + " ARGS=--all" * mistake.needs_all)
    else:
        return []
    at, address = (
        (f" AT={mistake.message}", f"#{mistake.message}") if mistake.message > 1 else ("", "")
    )
    return [f"See it in gdb: make debug {settings}{at}",
            f"See it in a browser: make replay {settings}, then open build/replay.html{address}"]


class Student:
    def __init__(self, course: dict[str, Exercise], workshop: Workshop, settings: str) -> None:
        self._course, self._workshop = course, workshop
        self._settings = settings  # what the commands need besides EX=
        self._has_terminal = os.isatty(0)

    def _is_done(self, exercise: Exercise) -> bool:
        return (not is_untouched(exercise, contents(exercise.starter))
                and not missing_for(exercise)
                and judge(exercise, exercise.starter, self._workshop).passed)

    def _first_undone(self, exercises: Iterable[Exercise]) -> Optional[Exercise]:
        return next((exercise for exercise in exercises if not self._is_done(exercise)), None)

    def _after(self, exercise: Exercise) -> Optional[Exercise]:
        order = list(self._course.values())
        at = order.index(exercise)
        return self._first_undone(order[at + 1:] + order[:at])

    def _introduce(self, exercise: Optional[Exercise], how: str) -> str:
        if exercise is None:
            return "That was the last one. Well done!"
        return (f"Next: {exercise.name}. Read {exercise.folder}/README.md,\n"
                f"edit {', '.join(exercise.edited)} beside it,\nand {how}\n"
                f"{missing_for(exercise)}").strip()

    def _command(self, exercise: Optional[Exercise]) -> str:
        return f"run: make grade EX={exercise.name if exercise else ''}{self._settings}"

    def _report(self, exercise: Exercise, file: Path) -> Verdict:
        verdict = judge(exercise, file, self._workshop)
        print(verdict.text(exercise.name))
        if verdict.mistake:
            has_hint = (exercise.folder / "hint1.md").exists()
            task = f"The task is {exercise.folder}/README.md" + (
                "; open hint1.md beside it if you are stuck." if has_hint else ".")
            print(
                "",
                *map(printable, [*ways_to_look(verdict.mistake, exercise.files_with(file)), task]),
                sep="\n"
            )
        return verdict

    def grade(self, exercise: Exercise, file: Path) -> bool:
        if not exercise.files_with(file)[0].is_file():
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

    def _passes(self, exercise: Exercise) -> bool:
        """With a library missing, the student can still install it, or skip the exercise."""
        if missing := missing_for(exercise):
            print(missing)
        return not missing and self._report(exercise, exercise.starter).passed

    def _watch_one(self, exercise: Exercise) -> None:
        """Returns when it has passed, or is skipped."""
        hints = iter(sorted(exercise.folder.glob("hint*.md")))
        graded = saved(exercise)
        is_due = not is_untouched(exercise, contents(exercise.starter))
        while not (is_due and self._passes(exercise)):
            print("Press h for the next hint, or s to skip this exercise.\n" * self._has_terminal,
                  end="", flush=True)
            key, graded = wait_for_a_key_or_a_save(exercise, graded, self._has_terminal)
            is_due = not key
            if key == "s":
                return
            hint = next(hints, None) if key else None
            text = (
                printable(contents(hint).decode(errors="replace"))
                if hint
                else "There are no more hints."
            )
            text = text.partition("\nStill stuck?")[0]
            print(f"\n{text}" if key else "\033[H\033[2J" * sys.stdout.isatty())

    def watch(self, start: Optional[Exercise]) -> None:
        exercise = start or self._first_undone(self._course.values())
        with single_keys():
            while exercise:
                print(self._introduce(exercise, "save. Each save is graded; Ctrl-C stops."),
                      flush=True)
                self._watch_one(exercise)
                exercise = self._after(exercise) or self._first_undone([exercise])
                print()
        print("Every exercise is done. Well done!")


@contextlib.contextmanager
def single_keys() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if os.isatty(0):
            stack.callback(termios.tcsetattr, 0, termios.TCSANOW, termios.tcgetattr(0))
            tty.setcbreak(0)
        yield


def wait_for_a_key_or_a_save(exercise: Exercise, old: bytes,
                             has_terminal: bool) -> tuple[str, bytes]:
    """A save counts once the files have new contents that have stopped changing."""
    previous = old
    while True:
        time.sleep(0.2)
        if has_terminal and not os.isatty(0):  # the window has closed, and make said nothing
            signal.raise_signal(signal.SIGTERM)
        key = os.read(0, 1).lower() if has_terminal and select.select([0], [], [], 0)[0] else b""
        if key in (b"h", b"s"):
            return key.decode(), old
        text = saved(exercise)
        if contents(exercise.starter) and text != old and text == previous:
            return "", text
        previous = text
