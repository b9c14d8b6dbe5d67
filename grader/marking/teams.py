"""In a Moodle team assignment, a download has the group's name, and a number that is nobody's."""
import re
import unicodedata
from dataclasses import replace
from typing import NamedTuple

from .download import Submission
from .sheet import Row, folded


def letters_of(name: str) -> str:
    """Moodle drops or replaces the punctuation in a folder's name."""
    return re.sub(r"[^\w\udc80-\udcff]|_", "", unicodedata.normalize("NFC", name).casefold())


def is_team(cell: str, submission: Submission) -> bool:
    """A byte that was not UTF-8 may be any letter."""
    pattern = re.sub("[\udc80-\udcff]", ".", letters_of(cell))
    return bool(pattern and re.fullmatch(pattern, letters_of(submission.student)))


def team_column(heading: Row, rows: list[Row], submissions: list[Submission]) -> int:
    """-1 if there is none. In another language, it is known by holding a team's name."""
    titles = list(map(folded, heading.cells))
    if "group" in titles:
        return titles.index("group")
    first = next((at for at, title in enumerate(titles) if title), 0)
    return next((column for column in range(first + 2, len(titles))
                 for cell in {row[column] for row in rows}
                 if any(is_team(cell, each) for each in submissions)), -1)


class Student(NamedTuple):
    number: str
    name: str
    team: str


def members_of(team: Submission, teams: list[Submission],
               students: list[Student]) -> list[Submission]:
    """A team with no sure member gets no number."""
    def is_only_ours(cell: str) -> bool:
        fitting = [each for each in teams if is_team(cell, each)] if is_team(cell, team) else []
        return fitting == [team] or [each for each in fitting if each.student == cell] == [team]

    members = []
    for student in students:
        if is_only_ours(student.team) or (team.is_shared and not student.team):
            name = student.name if team.is_shared else team.student
            members.append(replace(team, label=f"{name}_{student.number}", student=name,
                                   id=student.number))
    return members or [replace(team, id="")]
