"""Fills in a copy of Canvas's gradebook or Moodle's offline worksheet."""
import csv
import re
from pathlib import Path
from typing import NamedTuple

from mistake import Trouble

from .grading import Result
from .sheet import Row, Sheet, number_in


class Layout(NamedTuple):
    column: int
    rows: list[tuple[str, Row, str]]  # each student's id, her row, and the maximum as it is written


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


def point_in(numbers: str) -> str:
    return next((mark for mark in numbers if mark in ".,"), "")


def scaled(share: float, maximum: str, usual_point: str) -> str:
    text = f"{share * (number_in(maximum) or 0):.2f}"
    return text.replace(".", point_in(maximum) or usual_point)


def choose_column(heading: Row, candidates: list[int], assignment: str) -> int:
    def names(column: int) -> set[str]:
        title = folded(heading[column])
        return {title, *re.findall(r"\((\d+)\)$", title), re.sub(r" \(\d+\)$", "", title)}

    fitting = [
        column for column in candidates if not assignment or folded(assignment) in names(column)
    ]
    if len(fitting) != 1:
        problem = (
            f"{len(fitting)} columns are called '{assignment}'" if assignment else "which column?"
        )
        titles = ", ".join(f"'{heading[column]}'" for column in fitting or candidates)
        raise Trouble(f"{problem} Name one in ASSIGNMENT=: {titles or 'none has a maximum'}")
    return fitting[0]


def canvas_layout(sheet: Sheet, assignment: str) -> Layout:
    heading = next(
        (row for row in sheet.rows if {"student", "id"} <= set(map(folded, row.cells))), None
    )
    if heading is None:
        raise Trouble("it has no Student and ID columns, so it is not Canvas's gradebook")
    student, id_column = (
        list(map(folded, heading.cells)).index(name) for name in ("student", "id")
    )
    maximums = next((row for row in sheet.rows if folded(row[student]) == "points possible"), None)
    if maximums is None:
        raise Trouble("it has no Points Possible row, so the marks cannot be scaled")
    candidates = [
        column
        for column in range(len(heading.cells))
        if column > id_column and re.match(r"\d", maximums[column])
    ]
    column = choose_column(heading, candidates, assignment)
    return Layout(
        column,
        [
            (re.sub(r"[.,]0+$", "", row[id_column]), row, maximums[column])
            for row in sheet.rows
            if row is not heading and row[id_column]
        ],
    )


def moodle_layout(sheet: Sheet, assignment: str) -> Layout:
    """The headings are in the instructor's language, so the columns are known by what they hold."""
    first = (
        next(
            (
                at
                for at, cell in enumerate(max(sheet.rows, key=lambda row: len(row.cells)).cells)
                if cell.strip()
            ),
            0,
        )
        if sheet.rows
        else 0
    )
    ids = [
        re.fullmatch(r"[^\d,;]+?(\d+)", row[first]) if row[first + 1] else None
        for row in sheet.rows
    ]
    students = [(found[1], row) for found, row in zip(ids, sheet.rows) if found]
    above = sheet.rows[: next((at for at, found in enumerate(ids) if found), 0)]
    if not students or not above:
        raise Trouble(
            "no row begins like 'Participant 12', so it is not Moodle's offline worksheet"
        )
    heading = max(reversed(above), key=lambda row: sum(map(bool, row.cells)))

    def is_maximum(column: int) -> bool:
        return len({row[column] for _, row in students}) == 1 and bool(
            number_in(students[0][1][column])
        )

    def is_grade(column: int) -> bool:
        return all(not row[column] or number_in(row[column]) is not None for _, row in students)

    english = list(map(folded, heading.cells))
    if {"grade", "maximum grade"} <= set(english):
        column, maximum = english.index("grade"), english.index("maximum grade")
    else:
        candidates = [
            column
            for column in range(first + 1, len(english))
            if is_grade(column) and is_maximum(column + 1) and not is_maximum(column + 2)
        ]
        column = choose_column(heading, candidates, assignment if len(candidates) > 1 else "")
        maximum = column + 1
    return Layout(column, [(number, row, row[maximum]) for number, row in students])


class Gradebook:
    """It is read before any marking, so that a wrong file is refused at once."""

    def __init__(self, path: Path, platform: str, assignment: str) -> None:
        self.copy = path.with_name(f"{path.stem}.marked{path.suffix}")
        read_layout = {"Canvas": canvas_layout, "Moodle": moodle_layout}.get(platform)
        try:
            if read_layout is None:
                raise Trouble(f"it needs a download from Canvas or Moodle, not from {platform}")
            data = path.read_bytes()
            if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
                raise Trouble("it is a spreadsheet's own format; save it as CSV")
            self._sheet = Sheet(data)
            self._layout = read_layout(self._sheet, assignment)
            for maximum in {maximum for _, _, maximum in self._layout.rows}:
                if not number_in(maximum):
                    raise Trouble(f"its maximum grade, '{maximum}', is not a plain number above 0")
        except (Trouble, UnicodeError, csv.Error) as reason:
            raise Trouble(f"GRADEBOOK '{path}': {reason}") from None

    def _usual_point(self) -> str:
        """The decimal mark of the sheet's first number that has one, or else its delimiter's."""
        cells = (cell for row in self._sheet.rows[:50] for cell in row.cells)
        numbers = "".join(cell for cell in cells if number_in(cell) is not None)
        return point_in(numbers) or ("," if self._sheet.delimiter == ";" else ".")

    def fill(self, results: list[Result]) -> tuple[bytes, list[str]]:
        """Returns the copy's contents, and what to tell the instructor."""
        certain = {
            result.submission.id: result
            for result in results
            if result.sent_something and not result.is_in_doubt
        }
        point = self._usual_point()
        for number, row, maximum in self._layout.rows:
            if number in certain:
                result = certain[number]
                self._sheet.set(
                    row,
                    self._layout.column,
                    scaled(result.total / len(result.marks), maximum, point),
                )
        known = {number for number, _, _ in self._layout.rows}
        missing = [
            f"  {result.submission.label}"
            for result in results
            if result.submission.id not in known
        ]
        return self._sheet.to_bytes(), [
            f"Filled in {len(known & set(certain))} in {self.copy}",
            *(["Missing from the gradebook:", *missing] if missing else []),
        ]
