"""Grades every submission. It knows nothing of platforms, or of the files that results go into."""
import math
import sys
import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Optional

from bench import Unwatchable
from checks import PASSED
from course import Exercise
from judge import Scope, Verdict, judge
from mistake import Mistake, is_our_trouble, printable
from processes import stop_everything, workers
from starters import original
from student import contents
from workshop import Workshop

from .credit import worth_of_checks
from .download import Submission
from .finding import Choice, find_answers
from .gathering import Gatherer
from .scheme import Override, Scheme
from .staging import stage


class Mark(NamedTuple):
    choice: Choice
    verdict: Verdict
    most: float
    worth: list[Fraction] = []  # of each check, with part marks
    files: dict[str, bytes] = {}  # those of the student's that were marked
    override: Optional[Override] = None

    @property
    def is_decided(self) -> bool:
        return bool(self.override and self.override.mark is not None
                    and not self.override.is_penalty)

    @property
    def is_in_doubt(self) -> bool:
        return self.choice.is_in_doubt and not self.is_decided

    @property
    def share(self) -> Fraction:
        if self.verdict.passed:
            return Fraction(1)
        checks = zip(self.verdict.checks, self.worth)
        return Fraction(sum(worth for check, worth in checks if check.state == PASSED))

    @property
    def points(self) -> float:
        """A share is rounded down, so that only a right answer earns everything."""
        points = math.floor(self.share * Fraction(str(self.most)) * 100) / 100
        if self.override and self.override.mark is not None:
            points = self.override.mark if self.is_decided else max(0, points - self.override.mark)
        return tidy(points)

    @property
    def points_earned(self) -> list[str]:
        """With part marks, where they came from."""
        lines = [f"  {tidy(float(worth) * self.most):<6}{printable(check.title)}"
                 for check, worth in zip(self.verdict.checks, self.worth)
                 if worth and check.state == PASSED]
        if self.verdict.passed or not lines:
            return []
        return ["", f"Points earned, out of {tidy(self.most)}. Compiling, freeing memory and what "
                "the starter passes earn none.", *lines]

    @property
    def remarks(self) -> list[str]:
        remarks = [self.choice.note] if self.choice.file else []
        if self.choice.rivals and not self.verdict.passed:
            remarks.append(f"Also sent, and not marked: {self.choice.rivals}.")
        if self.override:
            how = (
                ""
                if self.override.mark is None or self.is_in_doubt
                else f"Your instructor has made this {self.points}. "
            )
            remarks.append(how + self.override.comment)
        return [remark.strip() for remark in remarks if remark]

    @property
    def note(self) -> str:
        return " ".join([self.verdict.mistake.headline]
                        + self.remarks if self.verdict.mistake else self.remarks)

    def feedback(self, exercise: str, word: str = "") -> str:
        return "\n".join([self.verdict.text(exercise, word), *self.points_earned, *self.remarks])


def tidy(points: float) -> float:
    """A whole number is written as one."""
    points = round(points, 2)
    return int(points) if points == int(points) else points


class Result(NamedTuple):
    submission: Submission
    marks: dict[str, Mark]
    sent_something: bool

    @property
    def total(self) -> float:
        return tidy(sum(mark.points for mark in self.marks.values()))

    @property
    def most(self) -> float:
        return tidy(sum(mark.most for mark in self.marks.values()))

    @property
    def is_in_doubt(self) -> bool:
        return any(mark.is_in_doubt for mark in self.marks.values())

    @property
    def notes(self) -> str:
        own = [f"{name}: {mark.note}" for name, mark in self.marks.items() if mark.note]
        return " ".join([*own, *self.submission.notes])


@lru_cache(maxsize=None)
def verdict_on_the_starter(exercise: Exercise, workshop: Workshop, scope: Scope) -> Verdict:
    with workshop.runner.folder() as folder:
        for name in exercise.edited:
            (folder / name).write_bytes(
                original(exercise, name) or contents(exercise.home / exercise.name / name)
            )
        return judge(exercise, folder, workshop.using(workshop.runner.allowing([folder])), scope)


def doubt_about(verdict: Verdict, file: Path, strangers: list[Path]) -> str:
    """The student may have forgotten to send something, or the platform may have lost it."""
    missing = verdict.mistake.missing if verdict.mistake else ""
    if strangers:
        return f"It includes {strangers[0].name}, which was not sent, and is not the course's."
    if missing not in ("", "main", "make_queen") and missing.encode() in contents(file):
        return f"It needs {missing}, which was not sent, and is not the course's or the system's."
    return ""


def of_nobody_in_particular(mark: Mark) -> Mark:
    how = f"It fails: {mark.verdict.mistake.headline}" if mark.verdict.mistake else "It passes."
    return mark._replace(choice=mark.choice._replace(is_in_doubt=True),
                         verdict=Verdict(Mistake(how)), worth=[])


def name_and_place(error: Exception) -> str:
    """Not its message, which may quote what a hidden check has typed."""
    frames = traceback.extract_tb(error.__traceback__)
    in_a_check = [each for each in frames if Path(each.filename).stem in ("demands", "hidden")]
    frame = (in_a_check or frames)[-1]
    return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"


class Marker(NamedTuple):
    exercises: list[Exercise]
    course: dict[str, Exercise]
    workshop: Workshop  # the confined one
    scratch: Path  # for what students have sent; no submission can read it
    scheme: Scheme
    means: str  # of confinement; empty if there is none

    @property
    def scope(self) -> Scope:
        return Scope(has_hidden_checks=True, goes_on_after_a_runaway=self.scheme.is_partial)

    def _worth(self, exercise: Exercise, verdict: Verdict) -> list[Fraction]:
        if not self.scheme.is_partial:
            return []
        return worth_of_checks(verdict, verdict_on_the_starter(exercise, self.workshop, self.scope))

    def _judge(self, exercise: Exercise, choice: Choice, folder: Path) -> Mark:
        assert choice.file
        runner, most = self.workshop.runner, self.scheme.points[exercise.name]
        file = stage(choice, exercise, runner.project, folder)
        verdict = judge(exercise, file, self.workshop.using(runner.allowing([folder])), self.scope)
        strangers = [each for each in verdict.files if not each.is_relative_to(runner.root)]
        doubt = doubt_about(verdict, file, strangers)
        sent = {contents(each.path) for each in [choice.file, *choice.companions]}
        files = {
            each.name: text for each in verdict.files or [file] if (text := contents(each)) in sent}
        if doubt:
            choice = choice._replace(note=f"{choice.note} {doubt}".strip(), is_in_doubt=True)
            verdict = Verdict(verdict.mistake or Mistake("It cannot be marked as it is."))
        return Mark(choice, verdict, most, self._worth(exercise, verdict), files)

    def _mark(self, exercise: Exercise, choice: Choice) -> Mark:
        most = self.scheme.points[exercise.name]
        if not choice.file:
            return Mark(choice, Verdict(Mistake(choice.note or "Missing.")), most)
        try:
            with self.workshop.runner.folder() as folder:
                return self._judge(exercise, choice, folder)
        except Unwatchable:
            reason = "It holds C that the grader cannot follow, so it was not judged."
        except Exception as error:  # one student's output must not stop the whole class
            if is_our_trouble(error):
                raise
            reason = f"It was not judged, since the grader failed on it: {name_and_place(error)}."
        return Mark(choice._replace(is_in_doubt=True), Verdict(Mistake(reason)), most)

    def grade(self, submission: Submission) -> Result:
        with tempfile.TemporaryDirectory(dir=self.scratch) as scratch:
            attempts = Gatherer(Path(scratch), submission.notes).attempts(submission)
            choices = find_answers(attempts, self.exercises, self.course)
            marks = {each.name: self._mark(each, choices[each.name]) for each in self.exercises}
        for name, mark in marks.items():
            if submission.is_shared and mark.choice.file:
                marks[name] = of_nobody_in_particular(mark)
            elif submission.notes and not mark.choice.file:  # it may be what was skipped
                marks[name] = mark._replace(choice=mark.choice._replace(is_in_doubt=True))
        return Result(submission, marks, any(attempts))

    def grade_all(self, submissions: list[Submission]) -> list[Result]:
        results = []
        shows_progress = sys.stderr.isatty()
        with ThreadPoolExecutor(workers()) as pool:
            try:
                for result in pool.map(self.grade, submissions):
                    results.append(result)
                    if shows_progress:
                        print(f"\rMarked {len(results)} of {len(submissions)}", end="",
                              file=sys.stderr)
            except BaseException:
                stop_everything()
                raise
            finally:
                if shows_progress:
                    print(f"\r{'':40}\r", end="", file=sys.stderr)
        return results
