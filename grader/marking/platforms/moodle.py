"""Moodle: Student A_N_assignsubmission_file/rook.c, or with an underscore in place of the slash.

In a team assignment, the students who are in no group share one name, which has no number.
"""
import re
from collections.abc import Iterator

from .entry import Entry

NAME = "Moodle"
NO_GROUP = "Default group"
PATTERN = re.compile(r"(.*?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?", re.DOTALL)


def read(names: list[str]) -> Iterator[tuple[str, Entry]]:
    for found in filter(None, map(PATTERN.fullmatch, names)):
        yield found[0], Entry(found[1], found[2] or "", found[3] or "")
    if NO_GROUP in names and any(map(PATTERN.fullmatch, names)):
        yield NO_GROUP, Entry(NO_GROUP, "")
