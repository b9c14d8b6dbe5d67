"""Gives one file its verdict."""
import os
from pathlib import Path
from typing import NamedTuple, Optional

from behaviour import Behaviour
from causes import find_cause
from compare import Difference, explain_case, first_difference
from course import Exercise
from mistake import Mistake, printable
from probes import Case
from references import arguments_for, reference_for
from workshop import Bench, Workshop

UNCHECKED = "AddressSanitizer does not work here, so her use of memory was not checked."


class Work(NamedTuple):
    """What an exercise's demands.py is given."""

    student: Behaviour
    reference: Behaviour
    bench: Bench


class Verdict(NamedTuple):
    mistake: Optional[Mistake]
    remark: str = ""

    @property
    def passed(self) -> bool:
        return self.mistake is None

    def text(self, name: str) -> str:
        if self.mistake is None:
            return printable(f"{name}: PASS. {self.remark}")
        lines = [
            printable(f"{name}: FAIL. {self.mistake.headline}"),
            self.mistake.explanation(),
            self.remark,
        ]
        return "\n".join(filter(None, lines))


def find_in_a_real_run(difference: Difference, bench: Bench) -> Difference:
    """Among probes that fail alike, prefers the first that a debugger can be taken to."""
    for size in (4, 5, 8) if difference.alike else ():
        cases: dict[tuple[object, ...], Case] = {
            (case.probe.column, case.wanted["from"], *case.probe[4:7]): case
            for case in reversed(difference.alike)
            if case.probe.size == size
        }
        listing = bench.examine("messages", str(size)).scenes("message") if cases else ()
        for (number,), seen in listing:
            if tuple(seen.get("is", [])) in cases:
                found = explain_case(
                    cases[tuple(seen["is"])], difference.headline, difference.advice
                )
                found.message = number
                return found
    return difference


def judge_class(exercise: Exercise, bench: Bench) -> str:
    reference, arguments = reference_for(exercise, bench.workshop), arguments_for(exercise)
    bench.build_class()
    student = bench.examine(*arguments)
    work = Work(student, reference, bench)
    difference = first_difference(reference, student)
    if difference:
        if difference.seen.get("fault") != "endless loop":  # or a real run would take as long again
            difference = find_in_a_real_run(difference, bench)
        cause = find_cause(difference, bench, arguments, reference, student)
        difference.headline, difference.advice = cause or (difference.headline, difference.advice)
        exercise.demands.get("explain", lambda *_: None)(work, difference)
        raise difference
    counts = [f"{count} at N={size}" for size, count in sorted(student.solution_counts().items())]
    extra = exercise.demands.get("check", lambda _: None)(work)
    return f"Solutions: {', '.join(counts)}. {extra or ''}".strip() if counts else extra or ""


def judge(exercise: Exercise, file: Path, workshop: Workshop) -> Verdict:
    if not os.path.isfile(file) or not os.access(file, os.R_OK):
        return Verdict(Mistake("The file is missing or cannot be read."))
    unchecked = "" if workshop.checks_memory else UNCHECKED
    with workshop.bench(file) as bench:
        try:
            own_judge = exercise.demands.get("judge")
            remark = own_judge(bench) if own_judge else judge_class(exercise, bench)
            return Verdict(None, f"{remark} {unchecked}".strip())
        except Mistake as mistake:
            if not isinstance(mistake, Difference):
                workshop.prove()  # it may be this machine that has failed, since it was last proved
            mistake.compiler = mistake.compiler or [
                line for warning in bench.warnings[:3] for line in warning.shown
            ]
            return Verdict(mistake, unchecked)
