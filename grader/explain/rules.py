"""Each kind of mistake is one rule over the facts, with a code. The first that is sure names the
mistake. Where none is, the student is told only what happened."""
from typing import Any, Callable

from behaviour import SELECTORS, Behaviour, Case, Probe
from bench import Bench
from compare import Difference, difference_in
from facts import Observation
from mistake import Mistake

from . import objects, probes, queens
from .inquiry import Finding
from .inquiry import Inquiry as Inquiry
from .words import draw_question, where

RULES: dict[str, Callable[[Inquiry], Finding]] = {
    "table-overwritten": objects.table_overwritten,
    "base-not-first": objects.base_not_first,
    "slip": objects.slip,
    "wrong-class": queens.wrong_class,
    "wrong-table": objects.wrong_table,
    "by-name": objects.by_name,
    "wrong-cast": objects.wrong_cast,
    "no-table": objects.no_table,
    "one-too-far": objects.one_too_far,
    "empty-slot": objects.empty_slot,
    "wrong-slot": queens.wrong_slot,
    "in-no-slot": queens.in_no_slot,
    "sends-to-self": objects.sends_to_self,
    "not-called": queens.not_called,
    "copy-changed": objects.copy_changed,
    "never-sent": queens.never_sent,
    "not-overridden": queens.not_overridden,
    "no-super": queens.no_super,
    "wrong-super": queens.wrong_super,
    "unwanted-super": queens.unwanted_super,
    "super-order": queens.super_order,
    "owned-leak": objects.owned_leak,
    "end-asks-on": queens.end_asks_on,
    "guard-by-column": queens.guard_by_column,
    "guard-missing": queens.guard_missing,
    **probes.RULES,
}

# For these codes, the verdict lists the latest changes that pass the test.
CHANGES_TO_SHOW: dict[str, Callable[[Observation], object]] = {
    "wrong-number": lambda change: change["owner"] != "Queen",
    "stands-still": lambda change: change["field"] == "row" and change.get("during") == "advance",
}

MOST_WARNINGS = 3


def name_the_cause(mistake: Mistake, inquiry: Inquiry) -> None:
    for code, rule in RULES.items():
        if finding := rule(inquiry):
            stop = inquiry.facts.stop  # its own words for a block's end would blame the block
            blames_a_block = stop.get("is_memory") and code != "one-too-far"
            effect = f"a wrong use of memory{where(stop)}" if blames_a_block else mistake.headline
            mistake.fields["Got"] = mistake.fields.get("Got") or effect
            mistake.code, (mistake.headline, mistake.advice) = code, finding
            break
    warnings = sorted(inquiry.warnings, key=lambda warning: warning.place not in inquiry.places)
    mistake.compiler = mistake.compiler or [
        line for warning in warnings[:MOST_WARNINGS] for line in warning.shown]


def stage_for(key: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(SELECTORS.index(each) if each in SELECTORS else each for each in key)


def move_to_a_real_run(difference: Difference, bench: Bench) -> None:
    """Among probes that fail alike, prefers the first that a debugger can be taken to."""
    def signs(case: Case) -> object:
        return case.selector, case.difficulty, probes.first_code(case)

    def moment(probe: Probe, row: int) -> tuple[object, ...]:
        return probe.column, row, probe.selector, probe.square_row, probe.square_column

    is_quick = difference.seen.get("fault") != "endless loop"
    for size in (4, 5, 8) if difference.case and is_quick else ():
        cases = {
            moment(case.probe, case.wanted["from"]): case for case in reversed(difference.alike)
            if case.probe.size == size and signs(case) == signs(difference.alike[0])}
        for (number,), seen in bench.examine("messages", size).scenes("message") if cases else ():
            if case := cases.get(tuple(seen.get("is", []))):
                vars(difference).update(vars(difference_in(case)), message=number)
                return


def explain_difference(difference: Difference, bench: Bench,
                       reference: Behaviour, student: Behaviour) -> None:
    move_to_a_real_run(difference, bench)
    stage = stage_for(difference.key)
    run = bench.summarize(*stage)
    difference.printed = run.errors + run.output
    name_the_cause(difference, Inquiry(bench, run.facts, difference, reference, student))
    if is_shown := CHANGES_TO_SHOW.get(difference.code):
        changes = [*filter(is_shown, run.facts.mine("change"))]
        difference.fields["Changed"] = "; ".join(f"`{each['field']}`{where(each)}"
                                                 for each in changes[::-1][:3])
    if difference.case and difference.code == "attack-rule":
        difference.picture = draw_question(difference.case)
