"""Finds a means of confinement that works on this machine, and proves the exercises under it."""
import contextlib
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from course import Exercise
from judge import Scope, judge
from mistake import Trouble
from processes import scratch_folder
from references import reference_for
from runner import Runner
from workshop import Workshop

from .means import (AnotherUser, Bubblewrap, CannotConfine, ConfinedRunner, Landlock,
                    build_helper)
from .probe import prove_confinement
from .public_copy import copy_the_public_files
from .system_files import system_files

Means = list[type[ConfinedRunner]]
FOR_A_CLASS: Means = [Landlock, Bubblewrap]
IN_A_CONTAINER: Means = [*FOR_A_CLASS, AnotherUser]

WHAT_TO_INSTALL = (
    "Install bubblewrap (sudo apt install bubblewrap), or use Linux 5.13 or later with Landlock.\n"
    "If this is already a throwaway machine, add UNCONFINED=1.")


class NoMeans(Trouble):
    """Nothing can be confined on this machine."""


class Confinement(NamedTuple):
    workshop: Workshop
    exercises: list[Exercise]  # with their folders in the public copy
    name: str  # of the means; empty if there is none


def failing_answer(exercises: list[Exercise], workshop: Workshop) -> str:
    """Each exercise's own answer must pass, wherever its source is at hand."""
    for exercise in (each for each in exercises if each.answer.exists()):
        runner = workshop.runner.allowing(for_tools=[Path.cwd(), exercise.home.absolute()])
        verdict = judge(exercise, exercise.answer.absolute(), workshop.using(runner),
                        Scope(has_hidden_checks=True))
        if not verdict.passed:
            shown = verdict._replace(mistake=verdict.hidden_mistake or verdict.mistake)
            return f"the answer {exercise.answer} does not pass\n{shown.text(exercise.name)}"
    return ""


def confined_workshop(runner: ConfinedRunner, private: list[Path], plain: Workshop) -> Workshop:
    runner.prepare()
    try:
        prove_confinement(runner, private)
    except OSError as error:
        raise CannotConfine(f"the probe cannot be run: {error}") from None
    workshop = plain.using(runner)
    try:
        workshop.prove()
    except Trouble as trouble:
        raise CannotConfine(f"under it, {trouble}") from None
    if workshop.checks_memory != plain.checks_memory:
        raise CannotConfine("AddressSanitizer does not work under it")
    return workshop


def first_that_works(means: Means, unconfined: Confinement, private: list[Path]) -> Confinement:
    plain, exercises = unconfined.workshop, unconfined.exercises
    root, project, system = plain.root, plain.runner.project, system_files(exercises)
    reasons, failure = [], ""
    for kind in means:
        try:
            if sys.platform != "linux":
                raise CannotConfine("it is only for Linux")
            build_helper(project / "build/probe", "probe.c")
            build_helper(project / "build/tmpfile.o", "tmpfile.c")
            workshop = confined_workshop(kind(root, project, system), private, plain)
        except CannotConfine as reason:
            reasons.append(f"  {kind.name}: {reason}")
            continue
        if not (failure := failing_answer(exercises, workshop)):
            return Confinement(workshop, exercises, kind.name)
        prove_the_answers(exercises, plain)
    if failure:
        raise Trouble("nothing was marked. Once it is confined as a submission is "
                      f"(see docs/marking.md), {failure}")
    raise NoMeans("\n".join(["this machine cannot confine students' code, so nothing was marked.",
                             *reasons, WHAT_TO_INSTALL]))


def prove_the_answers(exercises: list[Exercise], workshop: Workshop) -> None:
    if failure := failing_answer(exercises, workshop):
        raise Trouble(f"nothing was marked, since {failure}")


@contextlib.contextmanager
def open_confinement(means: Means, exercises: list[Exercise], course: dict[str, Exercise],
                     plain: Workshop, private: list[Path]) -> Iterator[Confinement]:
    """With no `means`, nothing is confined. `private` are more files and folders to probe."""
    for exercise in exercises:
        if exercise.is_class:
            reference_for(exercise, plain)  # now, while the answer can be read
    with scratch_folder(Path(tempfile.gettempdir()), "queens.") as root:
        public = copy_the_public_files(root / "course", exercises, course, plain)
        for exercise in public:
            exercise.hidden_checks  # reads hidden.py now, before there are several threads
        unconfined = Confinement(plain.using(Runner(root, root / "course")), public, "")
        if means:
            secrets = [path for each in exercises for path in [each.answer, *each.hidden_files]]
            yield first_that_works(means, unconfined, [*private, *secrets])
        else:
            prove_the_answers(public, unconfined.workshop)
            yield unconfined
