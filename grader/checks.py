"""A verdict is a list of named checks. Each runs unless it needs one that has not passed, and only
the first that fails is explained."""
from collections.abc import Sequence
from pathlib import Path
from typing import Callable, NamedTuple, Optional

from mistake import Mistake, Trouble, is_our_trouble, printable

PASSED, FAILED, NOT_REACHED = "passed", "FAILED", "not reached"
COMPILES, FREES = "it compiles", "all memory is freed"
NOT_SHOWN = "What a hidden check gives to your code is not shown."

# The codes of runs that had to be stopped. The first kind takes seconds, and the second minutes.
RUNAWAYS = ("endless-loop", "waits", "glut")
TOO_LONG = "too-long"


class NotReached(Exception):
    """What this check is about cannot be judged until another mistake is fixed."""


class Check(NamedTuple):
    title: str
    action: Callable[[], Optional[str]]  # raises Mistake, or may return a remark
    needs: Sequence[str] = ()  # the titles of earlier checks
    weight: float = 1
    is_hidden: bool = False  # then the student is told only its title and its result


class Outcome(NamedTuple):
    title: str
    state: str
    weight: float


class Verdict(NamedTuple):
    mistake: Optional[Mistake]
    remark: str = ""
    checks: Sequence[Outcome] = ()
    files: Sequence[Path] = ()  # all that were compiled or included, but the system's
    hidden_mistake: Optional[Mistake] = None  # the first of a hidden check, for the instructor

    @property
    def passed(self) -> bool:
        return self.mistake is None

    def text(self, name: str, word: str = "") -> str:
        """`word` takes the place of PASS or FAIL."""
        heading = f"{name}: {word or ('PASS' if self.passed else 'FAIL')}."
        listing = [f"  {f'[{each.state}]':14}{each.title}" for each in self.checks]
        if self.mistake is None:
            return printable("\n".join([f"{heading} {self.remark}".strip(), *listing]))
        lines = [f"{heading} {self.mistake.headline}", *listing,
                 self.mistake.explanation(room=24 - len(listing)), self.remark]
        return printable("\n".join(filter(None, lines)))


class Checklist:
    """Runs checks in order. `explain` adds the cause to a mistake, before anything else is run."""

    def __init__(self, explain: Callable[[Mistake], None], goes_on_after_a_runaway: bool) -> None:
        self._explain = explain
        self._final_codes = (TOO_LONG,) if goes_on_after_a_runaway else (TOO_LONG, *RUNAWAYS)
        self._outcomes: list[Outcome] = []
        self._remarks: list[Optional[str]] = []
        self._mistake: Optional[Mistake] = None
        self._hidden: Optional[tuple[str, Mistake]] = None  # with its check's title
        self._has_stopped = False

    def _can_run(self, check: Check) -> bool:
        states = {each.title: each.state for each in self._outcomes}
        for title in check.needs:
            if title not in states:
                raise Trouble(f"the check '{check.title}' needs '{title}', but no earlier check "
                              "has that title")
        return not self._has_stopped and all(states[title] == PASSED for title in check.needs)

    def _note_failure(self, check: Check, mistake: Mistake) -> None:
        self._has_stopped = mistake.code in self._final_codes
        if check.is_hidden:
            self._hidden = self._hidden or (check.title, mistake)
        elif self._mistake is None:
            self._mistake = mistake
            try:
                self._explain(mistake)
            except Mistake:
                pass  # a run that looked for the cause went wrong too; the mistake itself stands

    def _state_of(self, check: Check) -> str:
        try:
            remark = check.action()
        except NotReached:
            return NOT_REACHED
        except Mistake as mistake:
            self._note_failure(check, mistake)
            return FAILED
        except Exception as error:
            # A check may take for granted what an earlier one has tested, without saying so.
            if is_our_trouble(error) or all(each.state == PASSED for each in self._outcomes):
                raise
            return NOT_REACHED
        self._remarks.append(None if check.is_hidden else remark)
        return PASSED

    def run(self, checks: list[Check]) -> Verdict:
        for check in checks:
            state = self._state_of(check) if self._can_run(check) else NOT_REACHED
            self._outcomes.append(Outcome(check.title, state, check.weight))
        if self._hidden and not self._mistake:
            title, mistake = self._hidden
            told = Mistake(f"A hidden check fails: {title}.", advice=NOT_SHOWN, code=mistake.code)
            return Verdict(told, "", self._outcomes, hidden_mistake=mistake)
        remark = "" if self._mistake else " ".join(filter(None, self._remarks))
        return Verdict(self._mistake, remark, self._outcomes)
