"""Grades every submission. It knows nothing of platforms, or of the files that results go into."""
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from course import Exercise
from judge import Verdict, judge
from mistake import Mistake, Trouble
from processes import stop_everything, workers
from references import reference_for
from student import contents
from workshop import Workshop

from .download import Submission
from .finding import Choice, find_answers
from .gathering import Gatherer


class Mark(NamedTuple):
    choice: Choice
    verdict: Verdict

    @property
    def note(self) -> str:
        headline = self.verdict.mistake.headline if self.verdict.mistake else ""
        return " ".join(filter(None, [headline, self.choice.note if self.choice.file else ""]))

    def feedback(self, exercise: str) -> str:
        note = self.choice.note if self.choice.file else ""
        return f"{self.verdict.text(exercise)}\n{note}".rstrip()


class Result(NamedTuple):
    submission: Submission
    marks: dict[str, Mark]
    sent_something: bool

    @property
    def total(self) -> int:
        return sum(mark.verdict.passed for mark in self.marks.values())

    @property
    def is_in_doubt(self) -> bool:
        """Something that was skipped may be what is missing."""
        return any(
            mark.choice.is_in_doubt or (self.submission.notes and not mark.choice.file)
            for mark in self.marks.values()
        )

    @property
    def notes(self) -> str:
        own = [f"{name}: {mark.note}" for name, mark in self.marks.items() if mark.note]
        return " ".join([*own, *self.submission.notes])


def gathered(choice: Choice, scratch: Path) -> Path:
    """Several files are put side by side, under the names that they include each other by."""
    assert choice.file
    if not choice.others:
        return choice.file
    folder = Path(tempfile.mkdtemp(dir=scratch))
    for name, file in {**choice.others, choice.file.name: choice.file}.items():
        (folder / name).write_bytes(contents(file))
    return folder / choice.file.name


def grade_one(
    submission: Submission,
    exercises: list[Exercise],
    course: dict[str, Exercise],
    workshop: Workshop,
) -> Result:
    with tempfile.TemporaryDirectory(dir=workshop.root) as scratch:
        attempts = Gatherer(Path(scratch), submission.notes).attempts(submission)
        choices = find_answers(attempts, exercises, course)
        marks = {
            name: Mark(
                choice,
                (
                    judge(course[name], gathered(choice, Path(scratch)), workshop)
                    if choice.file
                    else Verdict(Mistake(choice.note or "Missing."))
                ),
            )
            for name, choice in choices.items()
        }
    return Result(submission, marks, any(attempts))


def prove(exercises: list[Exercise], workshop: Workshop) -> None:
    """Each exercise's own answer must pass, wherever its source is at hand."""
    for exercise in exercises:
        if exercise.is_class:
            reference_for(exercise, workshop)
        verdict = judge(exercise, exercise.answer, workshop) if exercise.answer.exists() else None
        if verdict and not verdict.passed:
            raise Trouble(
                f"the answer {exercise.answer} does not pass here, so nothing was marked.\n"
                + verdict.text(exercise.name)
            )


def grade_all(
    submissions: list[Submission],
    exercises: list[Exercise],
    course: dict[str, Exercise],
    workshop: Workshop,
) -> list[Result]:
    results = []
    shows_progress = sys.stderr.isatty()
    with ThreadPoolExecutor(workers()) as pool:
        try:
            for result in pool.map(
                lambda each: grade_one(each, exercises, course, workshop), submissions
            ):
                results.append(result)
                if shows_progress:
                    print(f"\rMarked {len(results)} of {len(submissions)}", end="", file=sys.stderr)
        except BaseException:
            stop_everything()
            raise
        finally:
            if shows_progress:
                print(f"\r{'':40}\r", end="", file=sys.stderr)
    return results
