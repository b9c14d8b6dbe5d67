"""Canvas: studenta_[LATE_]USERID_ATTACHMENTID_rook.c, all in one folder.

The download holds only the latest submission, so a student's files in it were sent together.
"""
import re
from collections.abc import Iterator

from .entry import Entry

NAME = "Canvas"
ANONYMOUS = re.compile(r"()(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))")
# A short number before two long ones belongs to the name, as in team_2_1042_88213_rook.c.
NAMED = re.compile(
    r"(?:(\w*?)_)??(LATE_)?(?!\d\d?_\d{3,}_\d{3,}_)(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))")


def read(names: list[str]) -> Iterator[tuple[str, Entry]]:
    for name in names:
        found = ANONYMOUS.fullmatch(name) or NAMED.fullmatch(name)
        if found:
            student, late, user, _, file, page = found.groups()
            yield name, Entry(student or "anon", user, file or page, is_late=bool(late))
