"""How verdicts become marks: POINTS=, CREDIT= and OVERRIDES=."""
import csv
import re
from pathlib import Path
from typing import NamedTuple, Optional

from course import Exercise, simplified
from mistake import Trouble

from .download import Submission
from .sheet import Row, Sheet, folded, number_in

COLUMNS = ("id", "exercise", "mark", "comment")


class Scheme(NamedTuple):
    points: dict[str, float]  # for each exercise that is marked
    is_partial: bool


class Override(NamedTuple):
    mark: Optional[float]  # None for only a comment
    is_penalty: bool
    comment: str


def read_scheme(exercises: list[Exercise], points: str, credit: str) -> Scheme:
    if credit not in ("", "partial"):
        raise Trouble(f"CREDIT is 'partial', or is left out; it cannot be '{credit}'")
    names, given = [exercise.name for exercise in exercises], {}
    for item in re.sub(r"\s*=\s*", "=", points).replace(",", " ").split():
        name, _, number = item.partition("=")
        if name not in names or name in given:
            raise Trouble(
                f"POINTS has '{item}'; name each of these at most once: {', '.join(names)}")
        if (value := number_in(number)) is None:
            raise Trouble(f"POINTS has '{item}'; give a number, as in {name}=10 or {name}=2.5")
        given[name] = value
    scheme = Scheme({name: given.get(name, 1) for name in names}, bool(credit))
    if not any(scheme.points.values()):
        raise Trouble("POINTS gives every exercise 0")
    return scheme


def student_called(text: str, students: list[Submission]) -> Submission:
    """A spreadsheet may have taken an id for a number."""
    def plain(name: str) -> str:
        return re.sub(r"^0*(\d+)([.,]0+)?$", r"\1", folded(name).removeprefix("'"))

    found = [each for each in students if plain(text) in (plain(each.id), plain(each.label))]
    if len(found) != 1 or not text:
        raise Trouble(
            f"{'several students have' if text and found else 'nobody has'} the id '{text}'")
    return found[0]


def override_in(mark: str, comment: str, most: float) -> Override:
    number = number_in(mark.lstrip("-\u2212\u2013"))
    if mark and number is None:
        raise Trouble(f"the mark '{mark}' is no number")
    if number is not None and number > most:
        raise Trouble(f"the mark {mark} is more than the exercise's {most:g}; POINTS= changes that")
    return Override(number, not mark[:1].isdigit(), comment)


def cells_of(row: Row, heading: Row) -> list[str]:
    titles = list(map(folded, heading.cells))
    if any(row.cells[len(titles):]):
        raise Trouble("it has more cells than the heading; put a comment with a comma in quotes")
    if re.search("[\udc80-\udcff]", row.text):
        raise Trouble("it is not in UTF-8; save the file as 'CSV UTF-8'")
    return [row[titles.index(column)] for column in COLUMNS]


def read_overrides(path: Path, students: list[Submission],
                   scheme: Scheme) -> dict[tuple[str, str], Override]:
    """By the student's label and the exercise."""
    overrides: dict[tuple[str, str], Override] = {}
    names, place = {simplified(name): name for name in scheme.points}, ""
    try:
        rows = Sheet(path.read_bytes()).rows
        heading = next((row for row in rows if set(COLUMNS) <= set(map(folded, row.cells))), None)
        if heading is None:
            raise Trouble(f"it needs a heading with the columns {', '.join(COLUMNS)}")
        first = rows.index(heading) + 1
        for number, row in enumerate(rows[first:], first + 1):
            if not "".join(row.cells).strip():
                continue
            place = f", row {number}"
            who, exercise, mark, comment = cells_of(row, heading)
            if simplified(exercise) not in names:
                raise Trouble(
                    f"'{exercise}' is not being marked; those are {', '.join(scheme.points)}")
            key = student_called(who, students).label, names[simplified(exercise)]
            if key in overrides:
                raise Trouble(f"an earlier row is for {who} and {exercise} too")
            overrides[key] = override_in(mark, comment, scheme.points[key[1]])
    except (Trouble, UnicodeError, csv.Error) as reason:
        raise Trouble(f"OVERRIDES '{path}'{place}: {reason}") from None
    return overrides
