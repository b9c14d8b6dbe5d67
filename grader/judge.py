"""Gives one student's work its verdict."""
import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from behaviour import Behaviour
from bench import Bench, NeverStarts
from checks import COMPILES, FREES, Check, Checklist
from checks import Verdict as Verdict
from classes import MAKES, Examination, calls_in_a_search
from compare import Difference
from course import Demand, Exercise
from explain.rules import explain_difference
from facts import Observation
from mistake import Mistake
from programs import Program
from references import reference_for
from workshop import Workshop

UNCHECKED = "AddressSanitizer does not work here, so your use of memory was not checked."


class Work(NamedTuple):
    """What a @check is given."""

    student: Behaviour
    reference: Behaviour
    bench: Bench

    @property
    def calls(self) -> list[Observation]:
        """Each different call in two short searches; facts.py has their keys."""
        return calls_in_a_search(self.bench)


class Scope(NamedTuple):
    """How much is checked. The default is a student's own `make grade`."""

    has_hidden_checks: bool = False
    goes_on_after_a_runaway: bool = False  # it takes seconds a check, and only part marks need it


def checks_of(exercise: Exercise, scope: Scope, first_need: str, subject: object,
              hidden_subject: object) -> list[Check]:
    """The hidden ones come last, so that nothing which they give to the code can be shown later."""

    def check_for(demand: Demand, is_hidden: bool) -> Check:
        action = partial(demand.action, hidden_subject if is_hidden else subject)
        return Check(demand.title, action, [first_need, *demand.needs], demand.weight, is_hidden)

    hidden = exercise.hidden_checks if scope.has_hidden_checks else []
    return [*(check_for(each, False) for each in exercise.checks),
            *(check_for(each, True) for each in hidden)]


def judge_class(exercise: Exercise, bench: Bench, workshop: Workshop, scope: Scope) -> Verdict:
    reference = reference_for(exercise, workshop)
    examination = Examination(exercise, bench, reference)
    work = Work(examination.student, reference, bench)

    def explain(mistake: Mistake) -> None:
        if isinstance(mistake, Difference):
            explain_difference(mistake, bench, reference, work.student)
            exercise.demands.get("explain", lambda *_: None)(work, mistake)

    own = checks_of(exercise, scope, MAKES, work, work)
    return Checklist(explain, scope.goes_on_after_a_runaway).run(examination.checks() + own)


def judge_program(exercise: Exercise, bench: Bench, scope: Scope) -> Verdict:
    program = Program(bench, exercise.folder / "demands.c", exercise.demands.get("LIBRARIES", []))
    in_secret = program.with_other_runs()

    def forbid_leaks() -> None:
        program.forbid_leaks()
        if any(done.facts.mine("leak") for done in in_secret.runs.values()):
            raise Mistake("A leak: in a hidden check, a block is never freed.", code="hidden-leak")

    def explain(mistake: Mistake) -> None:
        if mistake.code != "hidden-leak":
            program.explain(mistake)

    checks = [Check(COMPILES, program.build),
              *(each._replace(action=partial(program.afresh, each.action))
                for each in checks_of(exercise, scope, COMPILES, program, in_secret))]
    if not exercise.demands.get("MAY_LEAK"):
        checks.append(Check(FREES, forbid_leaks, [COMPILES]))
    return Checklist(explain, scope.goes_on_after_a_runaway).run(checks)


def judge_on(bench: Bench, exercise: Exercise, workshop: Workshop, scope: Scope) -> Verdict:
    if "judge" in exercise.demands:
        check = Check("it does the task", partial(exercise.demands["judge"], bench))
        return Checklist(lambda _: None, scope.goes_on_after_a_runaway).run([check])
    if exercise.is_class:
        return judge_class(exercise, bench, workshop, scope)
    return judge_program(exercise, bench, scope)


def judge_files(sources: list[Path], exercise: Exercise, workshop: Workshop, scope: Scope,
                checks_memory: bool = True) -> Verdict:
    with workshop.bench(sources, ["-iquote", str(exercise.folder)]) as bench:
        bench.checks_memory &= checks_memory
        verdict = judge_on(bench, exercise, workshop, scope)._replace(files=bench.included())
    if isinstance(verdict.mistake, NeverStarts) and bench.checks_memory:
        return judge_files(sources, exercise, workshop, scope, checks_memory=False)
    if verdict.mistake and not verdict.mistake.compiler:
        verdict.mistake.compiler = [line for each in bench.warnings[:1] for line in each.shown]
    if verdict.mistake and verdict.mistake.code in ("", "compile", "link", "exit", "too-long"):
        workshop.prove()  # it may be this machine that has failed, since it was last proved
    remark = f"{verdict.remark} {UNCHECKED * (not bench.checks_memory)}".strip()
    return verdict._replace(remark=remark)


def judge(exercise: Exercise, file: Path, workshop: Workshop, scope: Scope = Scope()) -> Verdict:
    """If a function is missing, the student's other C files in the exercise's folder are added."""
    files = exercise.files_with(file)
    for each in files:
        if not os.path.isfile(each) or not os.access(each, os.R_OK):
            name = "" if each == files[0] else f" {each.name}"
            return Verdict(Mistake(f"The file{name} is missing or cannot be read."))
    sources = [files[0], *(each for each in files[1:] if each.suffix == ".c")]
    verdict = judge_files(sources, exercise, workshop, scope)
    helpers = [
        each for each in exercise.helpers_beside(files[0]) if each.resolve() not in verdict.files]
    if helpers and verdict.mistake and verdict.mistake.code == "link" and verdict.mistake.missing:
        return judge_files([*sources, *helpers], exercise, workshop, scope)
    return verdict
