"""What a class did in the examiner's scenes. examiner/record.h describes the text."""
import json
from collections.abc import Iterator
from functools import cached_property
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
        self._made: dict[tuple[int, int], Seen] = {}  # every probe asks for these

    def add(self, stage: "Behaviour") -> None:
        self.text += stage.text
        self._lines.update(stage._lines)
        self._made.clear()

    def seen(self, *key: object) -> Optional[Seen]:
        line = self._lines.get(json.dumps(key, separators=(",", ":")))
        return None if line is None else dict(json.loads(line))

    def scenes(self, *start: object) -> Iterator[tuple[list[Any], Seen]]:
        """Those whose keys begin so. A key is given without its kind."""
        prefix = json.dumps(start, separators=(",", ":"))[:-1] + ","
        for key, line in self._lines.items():
            if key.startswith(prefix):
                yield json.loads(key)[1:], json.loads(line)

    def differences(self, reference: "Behaviour",
                    kind: str) -> Iterator[tuple[list[Any], Seen, Seen]]:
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
        """A fault ends a stage, so only its last scene can have one."""
        last = json.loads([*self._lines.values()][-2]) if len(self._lines) > 1 else {}
        return last if "fault" in last else None

    def made(self, column: int, size: int = 4) -> Seen:
        if (size, column) not in self._made:
            self._made[size, column] = self.seen("make", size, column) or {}
        return self._made[size, column]

    def method(self, selector: str, column: int = 1, size: int = 4) -> str:
        return str(self.made(column, size).get("slots", [""] * 4)[SELECTORS.index(selector)])

    def functions_run(self, selector: Optional[str] = None,
                      column: Optional[int] = None) -> set[str]:
        """In the probes at N=4: all of them, or those of one message or one column."""
        return {
            name for key, seen in self.scenes("probe", 4)
            if selector in (None, key[4]) and column in (None, key[1])
            for name in seen.get("ran", [])}

    def calls_super(self, selector: str, column: int = 1) -> bool:
        inherited = f"{LESSON}Queen_{selector}"
        return self.method(selector, column) != inherited and inherited in self.functions_run(
            selector, column
        )

    def solution_counts(self, scene: str = "chain") -> dict[int, int]:
        """By size, for the searches that ran to their end."""
        prefix = f'["{scene}",'
        ends = (json.loads(key) for key, line in self._lines.items()
                if key.startswith(prefix) and '"is_spent":true' in line)
        return {size: index - 1 for _, size, index in ends}


def notes(seen: Seen, to: str = "", selector: str = "") -> list[Note]:
    every = [Note(*note) for note in seen.get("heard", [])]
    return [note for note in every if to in ("", note.to) and selector in ("", note.selector)]


class Case:
    """One probe: what the answer did, and what the student's class did."""

    def __init__(self, probe: Probe, wanted: Seen, seen: Seen,
                 reference: Behaviour, student: Behaviour):
        self.probe, self.wanted, self.seen = probe, wanted, seen
        self.reference, self.student, self.selector = reference, student, probe.selector
        self.answer, self.row = seen.get("answer"), seen.get("row")
        self.text, self.right_text = seen.get("text", ""), wanted.get("text", "")
        self.asks, self.right_asks = (notes(each, "neighbor", "canAttack")
                                      for each in (seen, wanted))
        self.pushes, self.right_pushes = (notes(each, "neighbor", "advance")
                                          for each in (seen, wanted))
        self.rows_asked = [note.row for note in self.asks]
        self.peeks = "peek" in seen and "peek" not in wanted
        self.misuses_the_spy = "misused" in seen and "misused" not in wanted
        self.method, self.right_method = (
            each.method(probe.selector, probe.column, probe.size) for each in (student, reference))

    @property
    def ends_rightly(self) -> bool:
        """She may ask other questions than the answer does, or in another order."""
        row_counts = self.answer or self.selector in ("canAttack", "print")
        return (self.answer == self.wanted["answer"] and len(self.pushes) == len(self.right_pushes)
                and (self.row == self.wanted["row"] or not row_counts))

    @property
    def differs(self) -> bool:
        return "fault" in self.seen or not self.ends_rightly or self.text != self.right_text

    @property
    def fails(self) -> bool:
        methods = {
            slot.removeprefix(LESSON)
            for slot in self.student.made(self.probe.column, self.probe.size)["slots"]}
        peek = self.seen.get("peek", "")
        runs_on_the_spy = (self.peeks and self.seen["peek_is_nested"]
                           and (peek in methods or peek.startswith(("Queen_", "NullPtrQueen_"))))
        return bool(self.differs or runs_on_the_spy or self.misuses_the_spy or self.wrong_square
                    or self.leaves_her_only_row or self.rows_off_the_board)

    @cached_property
    def difficulty(self) -> tuple[int, ...]:
        """An inherited method fails only because of one that was written, so it comes last."""
        looks_right = (self.answer, self.row) == (self.wanted["answer"], self.wanted["row"])
        return (self.method.startswith(LESSON), self.probe.is_alone, looks_right,
                looks_right and self.selector != "print", len(notes(self.wanted)))

    @property
    def right_squares(self) -> set[tuple[int, int]]:
        asked = {(note.row, note.column) for note in self.right_asks}
        if self.selector == "canAttack":
            return asked | {(self.probe.square_row, self.probe.square_column)}
        return asked | {(row, self.probe.column) for row in self.rows_asked}

    @property
    def wrong_square(self) -> Optional[tuple[int, int]]:
        squares = ((note.row, note.column) for note in self.asks)
        return next((square for square in squares if square not in self.right_squares), None)

    @property
    def _rows_tried(self) -> list[int]:
        is_search = self.selector in ("advance", "findSolution")
        return ([*self.rows_asked, *[self.seen.get("row", 0)] * bool(self.answer)]
                if is_search else [])

    @property
    def leaves_her_only_row(self) -> bool:
        start = self.reference.made(self.probe.column, self.probe.size)["place"][0]
        step = self.reference.seen("probe", *self.probe[:2], 0, 0, "advance", 0, 0, 0, 0, 1) or {}
        return step.get("row") == start and not {*self._rows_tried,
                                                 self.seen.get("row", start)} <= {start}

    @property
    def rows_off_the_board(self) -> list[int]:
        allowed = [
            *range(1, self.probe.size + 1), self.wanted["row"],
            *(note.row for note in self.right_asks)]
        return [row for row in self._rows_tried if row not in allowed]

    @property
    def last_own_refusal(self) -> str:
        last = [note for note in notes(self.seen) if note.depth == 2][-1:]
        return "".join(note.selector for note in last if note.to == "self" and note.result is False)

    def restart(self, seen: Seen) -> int:
        """The row that she tries first, once her neighbor has advanced."""
        every, pushes = notes(seen), notes(seen, "neighbor", "advance")
        later = every[every.index(pushes[0]):] if pushes else []
        return next((note.row for note in later if note.selector == "canAttack"), int(seen["row"]))

    @property
    def right_restart(self) -> int:
        return self.restart(self.wanted)
