"""Fills in a copy of Canvas's gradebook or Moodle's offline worksheet."""
import csv
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mistake import Trouble

from .download import Submission
from .grading import Result
from .sheet import Row, Sheet, folded, number_in
from .teams import Student, members_of, team_column


class Layout(NamedTuple):
    heading: Row
    column: int
    rows: list[tuple[str, Row, str]]  # each student's id and row, and the maximum as it is written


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
        column for column in candidates if not assignment or folded(assignment) in names(column)]
    if len(fitting) != 1:
        problem = (f"{len(fitting)} columns are called '{assignment}'"
                   if assignment else "which column?")
        titles = ", ".join(f"'{heading[column]}'" for column in fitting or candidates)
        raise Trouble(f"{problem} Name one in ASSIGNMENT=: {titles or 'none has a maximum'}")
    return fitting[0]


def canvas_layout(sheet: Sheet, assignment: str) -> Layout:
    def is_heading(row: Row) -> bool:
        titles = set(map(folded, row.cells))
        return "id" in titles and bool(titles & {"student", "lastname"})

    heading = next(filter(is_heading, sheet.rows), None)
    if heading is None:
        raise Trouble("it has no Student and ID columns, so it is not Canvas's gradebook")
    id_column = list(map(folded, heading.cells)).index("id")
    maximums = next((row for row in sheet.rows if "points possible" in map(folded, row.cells)),
                    None)
    if maximums is None:
        raise Trouble("it has no Points Possible row, so the marks cannot be scaled")
    candidates = [
        column for column in range(len(heading.cells))
        if column > id_column and re.match(r"\d", maximums[column])]
    column = choose_column(heading, candidates, assignment)
    return Layout(heading, column, [(re.sub(r"[.,]0+$", "", row[id_column]), row, maximums[column])
                                    for row in sheet.rows if row is not heading and row[id_column]])


def moodle_layout(sheet: Sheet, assignment: str) -> Layout:
    """The headings are in the instructor's language, so the columns are known by what they hold."""
    first = (next((at
                   for at, cell in enumerate(max(sheet.rows, key=lambda row: len(row.cells)).cells)
                   if cell.strip()), 0) if sheet.rows else 0)
    ids = [
        re.fullmatch(r"[^\d,;]+?(\d+)", row[first]) if row[first + 1] else None
        for row in sheet.rows]
    students = [(found[1], row) for found, row in zip(ids, sheet.rows) if found]
    above = sheet.rows[: next((at for at, found in enumerate(ids) if found), 0)]
    if not students or not above:
        raise Trouble(
            "no row begins like 'Participant 12', so it is not Moodle's offline worksheet")
    heading = max(reversed(above), key=lambda row: sum(map(bool, row.cells)))

    def is_maximum(column: int) -> bool:
        return len({row[column]
                    for _, row in students}) == 1 and bool(number_in(students[0][1][column]))

    def is_grade(column: int) -> bool:
        return all(not row[column] or number_in(row[column]) is not None for _, row in students)

    english = list(map(folded, heading.cells))
    if {"grade", "maximum grade"} <= set(english):
        column, maximum = english.index("grade"), english.index("maximum grade")
    else:
        candidates = [
            column for column in range(first + 1, len(english))
            if is_grade(column) and is_maximum(column + 1) and not is_maximum(column + 2)]
        column = choose_column(heading, candidates, assignment if len(candidates) > 1 else "")
        maximum = column + 1
    return Layout(heading, column, [(number, row, row[maximum]) for number, row in students])


def marked_copy_of(path: Path) -> Path:
    return path.parent / f"{path.stem}.marked{path.suffix}"


class Gradebook:
    """It is read before any marking, so that a wrong file is refused at once."""

    def __init__(self, path: Path, platform: str, assignment: str) -> None:
        self._is_moodles = platform == "Moodle"
        self.copy = marked_copy_of(path)
        read_layout = {"Canvas": canvas_layout, "Moodle": moodle_layout}.get(platform)
        try:
            if read_layout is None:
                raise Trouble(f"it needs a download from Canvas or Moodle, not from {platform}")
            self._sheet = Sheet(path.read_bytes())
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

    def students_in(self, submissions: list[Submission]) -> list[list[Submission]]:
        """For each submission, those who get its mark. Only Moodle's worksheet has more to say."""
        heading, _, rows = self._layout
        if not self._is_moodles:
            return [[each] for each in submissions]
        team = team_column(heading, [row for _, row, _ in rows], submissions)
        name = next(at for at, title in enumerate(heading.cells) if title.strip()) + 1
        teams = [Student(number, row[name], row[team]) for number, row, _ in rows]
        statuses = [at for at, title in enumerate(heading.cells) if folded(title) == "status"]
        late = {
            number for number, row, _ in rows for at in statuses if re.search(r"\blate\b", row[at])}
        return [[replace(student, is_late=student.id in late)
                 for student in (members_of(each, submissions, teams) if team >= 0 else [each])]
                for each in submissions]

    def fill(self, results: list[Result]) -> tuple[bytes, list[str]]:
        """Returns the copy's contents, and what to tell the instructor."""
        certain = {result.submission.id: result for result in results
                   if result.sent_something and not result.is_in_doubt}
        point, column, filled = self._usual_point(), self._layout.column, 0
        excused, replaced = [], []
        for number, row, maximum in (each for each in self._layout.rows if each[0] in certain):
            result, old = certain[number], row[column]
            new = scaled(result.total / result.most, maximum, point)
            if folded(old) == "ex":
                excused.append(result.submission.label)
                continue
            if old and number_in(old) != number_in(new):
                replaced.append(f"{result.submission.label}: {old} is now {new}")
            self._sheet.set(row, column, new)
            filled += 1
        known = {number for number, _, _ in self._layout.rows}
        missing = [
            result.submission.label for result in results if result.submission.id not in known]
        lines = [f"Filled in {filled} in {self.copy}"]
        for title, names in [("Grades that were replaced:", replaced),
                             ("Excused, and left so:", excused),
                             ("Missing from the gradebook:", missing)]:
            lines += [title, *(f"  {name}" for name in names)] if names else []
        return self._sheet.to_bytes(), lines
