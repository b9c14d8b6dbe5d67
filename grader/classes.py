"""The checks that every class of queen gets, from the simplest scene to the whole search."""
from functools import partial
from typing import Optional

from behaviour import LESSON, SELECTORS, Behaviour, Case
from bench import Bench
from checks import COMPILES, FREES, Check, NotReached
from compare import (compare_chains, compare_ends, compare_leaks, compare_making, difference_in,
                     failing_probes)
from course import Exercise
from facts import Observation
from mistake import Mistake

MOST_SOLUTIONS = 1000
ORDER = ("canAttack", "advance", "findSolution", "print")
MAKES = "make_queen makes each queen"


def chain_stages(exercise: Exercise) -> list[tuple[object, ...]]:
    sizes = [*exercise.demands.get("MORE_SIZES", []), 4, 5, 6, 7, 8]
    return [*(("chain", size, MOST_SOLUTIONS) for size in sizes), ("chain", 10, 5)]


def all_stages(exercise: Exercise) -> list[tuple[object, ...]]:
    return [("objects", ), *(("probes", at) for at in range(4)), *chain_stages(exercise),
            ("leaks", 5)]


def calls_in_a_search(bench: Bench) -> list[Observation]:
    return [call for size in (4, 5) for call in bench.summarize("chain", size, 3).facts.of("call")]


def habits_of(bench: Bench) -> Observation:
    """What a reference keeps of the answer's calls: its added slots, and its use of super."""
    uses = {
        **bench.summarize("chain", 4, 3).facts.uses_of_super(),
        **bench.summarize("chain", 5, 3).facts.uses_of_super()}
    sent = {
        call["slot"] for call in calls_in_a_search(bench)
        if call["is_from_object"] and "own" in call}
    return {
        "added": sorted(sent - set(SELECTORS)), "supers": {
            slot: {key: use[key] for key in ("own", "callee", "changes_first")}
            for slot, use in uses.items()}}


class Examination:
    def __init__(self, exercise: Exercise, bench: Bench, reference: Behaviour) -> None:
        self._exercise, self._bench, self._reference = exercise, bench, reference
        self.student = Behaviour("")
        self._failures: Optional[list[Case]] = None
        self._cut_short: set[str] = set()
        self._finds_solutions = False
        self._objects: Optional[Behaviour] = None

    def _stage(self, *stage: object) -> Behaviour:
        behaviour = self._bench.examine(*stage)
        self.student.add(behaviour)
        return behaviour

    def _end(self) -> None:
        self._objects = Behaviour("")  # as it stays, if the run is stopped
        self._objects = self._stage("objects")
        try:
            compare_ends(self._reference, self._objects)
        except Mistake as mistake:
            try:
                if mistake.code == "end-answer":
                    self._chains()
            except Mistake as effect:
                mistake.fields["So"] = f"at N={effect.size}: {effect.headline}"
            raise

    def _making(self) -> None:
        if self._objects is None:
            self._end()
        if not self.student.made(1):  # chain_end has crashed
            raise NotReached
        compare_making(self._reference, self.student)

    def _messages(self, *selectors: str) -> None:
        """The simplest failure may be the cause of the others, so no check before it fails."""
        if self._failures is None:
            self._failures, self._cut_short = [], set(SELECTORS)
            self._cut_short = {
                name for at, name in enumerate(SELECTORS) if self._stage("probes", at).fault}
            self._failures = failing_probes(self._reference, self.student)
        own = [case for case in self._failures if case.selector in selectors]
        if not own and not self._cut_short & set(selectors):
            return
        simplest = self._failures[0] if self._failures else None
        if own and simplest and (own[0] is simplest or self._is_after(simplest, own[0])):
            difference = difference_in(own[0])
            difference.alike = own
            raise difference
        raise NotReached

    def _is_after(self, simplest: Case, case: Case) -> bool:
        order = self._overridden()
        are_own = {simplest.selector, case.selector} <= set(order)
        return are_own and order.index(case.selector) > order.index(simplest.selector)

    def _overridden(self) -> list[str]:
        return [name for name in ORDER if any(
            not self._reference.method(name, column).startswith(LESSON) for column in range(1, 5))]

    def _chains(self) -> str:
        for stage in chain_stages(self._exercise):
            compare_chains(self._reference, self._stage(*stage))
        counts = [
            f"{count} at N={size}" for size, count in sorted(self.student.solution_counts().items())
        ]
        return f"Solutions: {', '.join(counts)}." if counts else ""

    def _whole_chains(self) -> str:
        self._require_answers()
        remark = self._chains()
        self._finds_solutions = True
        return remark

    def _leaks(self) -> None:
        self._require_answers()
        behaviour = self._stage("leaks", 5)
        if behaviour.fault and not self._finds_solutions:
            raise NotReached  # the search has failed again, which says nothing about memory
        compare_leaks(self._reference, behaviour)

    def _require_answers(self) -> None:
        """A search needs each message to be answered, rightly or not."""
        if self._cut_short:
            raise NotReached

    def checks(self) -> list[Check]:
        end = self._reference.seen("end") or {}
        has_own_end = not any(slot.startswith(LESSON) for slot in end.get("slots", []))
        own = self._overridden()
        inherited = [name for name in ORDER if name not in own]
        messages = {f"she answers {name}": [name] for name in own}
        if inherited:
            messages[f"she answers {'the other' if own else 'the four'} messages"] = inherited
        return [
            Check(COMPILES, self._bench.build_class),
            *([Check("chain_end ends the chain", self._end, [COMPILES])] if has_own_end else []),
            Check(MAKES, self._making,
                  [COMPILES]), *(Check(title, partial(self._messages, *selectors), [MAKES])
                                 for title, selectors in messages.items()),
            Check("a whole chain finds the solutions", self._whole_chains, [MAKES]),
            Check(FREES, self._leaks, [MAKES])]
