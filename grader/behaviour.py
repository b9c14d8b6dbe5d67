"""What a class did in the examiner's scenes. examiner/record.h describes the text."""
import json
from collections.abc import Iterator
from typing import Any, NamedTuple, Optional

SELECTORS = ("findSolution", "advance", "canAttack", "print")
LESSON = "src/"  # before the name of a function that is the lesson's

Seen = dict[str, Any]


class Note(NamedTuple):
    """A message that a queen sent during a probe, or a move that she made."""

    to: str  # "self", "neighbor", "other" or "move"
    selector: str
    row: int
    column: int
    depth: int
    result: Optional[bool]


class Probe(NamedTuple):
    size: int
    column: int
    moves: int
    is_alone: bool
    selector: str
    square_row: int
    square_column: int
    attacked: int
    attacked_later: int
    advances: int


class Behaviour:
    """There are thousands of scenes, so each is decoded only when it is wanted."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._lines = dict(line.split("\t", 1) for line in text.split("\n")[:-1] if "\t" in line)

    def seen(self, *key: object) -> Optional[Seen]:
        line = self._lines.get(json.dumps(key, separators=(",", ":")))
        return None if line is None else dict(json.loads(line))

    def scenes(self, *start: object) -> Iterator[tuple[list[Any], Seen]]:
        """Those whose keys begin so. A key is given without its kind."""
        prefix = json.dumps(start, separators=(",", ":"))[:-1] + ","
        for key, line in self._lines.items():
            if key.startswith(prefix):
                yield json.loads(key)[1:], json.loads(line)

    def differences(
        self, reference: "Behaviour", kind: str
    ) -> Iterator[tuple[list[Any], Seen, Seen]]:
        """Each scene of both in which anything differs, even harmlessly: key, wanted, seen."""
        for key, line in self._lines.items():
            wanted = reference._lines.get(key, line)
            if wanted != line and key.startswith(f'["{kind}"'):
                yield json.loads(key)[1:], json.loads(wanted), json.loads(line)

    @property
    def is_finished(self) -> bool:
        return self.seen("finished") is not None

    @property
    def fault(self) -> Optional[Seen]:
        """A fault ends the examination, so only the last scene can have one."""
        last = json.loads([*self._lines.values()][-2]) if len(self._lines) > 1 else {}
        return last if "fault" in last else None

    def made(self, column: int, size: int = 4) -> Seen:
        return self.seen("make", size, column) or {}

    def method(self, selector: str, column: int = 1, size: int = 4) -> str:
        return str(self.made(column, size).get("slots", [""] * 4)[SELECTORS.index(selector)])

    def functions_run(
        self, selector: Optional[str] = None, column: Optional[int] = None
    ) -> set[str]:
        """In the probes at N=4: all of them, or those of one message or one column."""
        return {
            name
            for key, seen in self.scenes("probe", 4)
            if selector in (None, key[4]) and column in (None, key[1])
            for name in seen.get("ran", [])
        }

    def calls_super(self, selector: str, column: int = 1) -> bool:
        inherited = f"{LESSON}Queen_{selector}"
        return self.method(selector, column) != inherited and inherited in self.functions_run(
            selector, column
        )

    def solution_counts(self, scene: str = "chain") -> dict[int, int]:
        """By size, for the searches that ran to their end."""
        return {
            size: index - 1 for (size, index), seen in self.scenes(scene) if seen.get("is_spent")
        }


def notes(seen: Seen, to: str = "", selector: str = "") -> list[Note]:
    every = [Note(*note) for note in seen.get("heard", [])]
    return [note for note in every if to in ("", note.to) and selector in ("", note.selector)]
