"""Blackboard: Title_student-a_attempt_2026-03-01-14-05-09_rook.c, and a receipt that ends .txt."""
import os
import re
from collections.abc import Iterator

from .entry import Entry

NAME = "Blackboard"
PATTERN = re.compile(r"(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)", re.DOTALL)


def read(names: list[str]) -> Iterator[tuple[str, Entry]]:
    matches = list(filter(None, map(PATTERN.fullmatch, names)))
    # Both the title and a user's name may hold underscores. The title is what all have in common.
    title_length = os.path.commonprefix([found[1] for found in matches]).rfind("_") + 1
    for found in matches:
        user = found[1][title_length:]
        yield found[0], Entry(user, user, found[3] or "receipt.txt", found[2],
                              is_hers=bool(found[3]))
