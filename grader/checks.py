"""A verdict is a list of named checks. Only the first that fails is explained."""
from collections.abc import Sequence
from pathlib import Path
from typing import Callable, NamedTuple, Optional

from mistake import Mistake, printable

PASSED, FAILED, NOT_REACHED = "passed", "FAILED", "not reached"


class NotReached(Exception):
    """What this check is about cannot be judged until another mistake is mended."""


class Check(NamedTuple):
    title: str
    action: Callable[[], Optional[str]]  # raises Mistake, or may return a remark


class Verdict(NamedTuple):
    mistake: Optional[Mistake]
    remark: str = ""
    checks: Sequence[tuple[str, str]] = ()  # each one's title and state
    files: Sequence[Path] = ()  # all that were compiled or included, but the system's

    @property
    def passed(self) -> bool:
        return self.mistake is None

    def text(self, name: str) -> str:
        listing = [f"  {f'[{state}]':14}{title}" for title, state in self.checks]
        if self.mistake is None:
            return printable("\n".join([f"{name}: PASS. {self.remark}".strip(), *listing]))
        lines = [f"{name}: FAIL. {self.mistake.headline}", *listing,
                 self.mistake.explanation(room=24 - len(listing)), self.remark]
        return printable("\n".join(filter(None, lines)))


def run_checks(groups: list[list[Check]]) -> Verdict:
    """A group is reached only when all the groups before it have passed."""
    mistakes: list[Mistake] = []
    remarks, states = [], []
    for group in groups:
        is_reached = not mistakes
        for title, action in group:
            state = PASSED if is_reached else NOT_REACHED
            try:
                remarks.append(action() if is_reached else None)
            except NotReached:
                state = NOT_REACHED
            except Mistake as mistake:
                state = FAILED
                mistakes.append(mistake)
            states.append((title, state))
    remark = "" if mistakes else " ".join(filter(None, remarks))
    return Verdict(next(iter(mistakes), None), remark, states)
