"""Brightspace: 111-222 - Student A - Sep 20, 2026 935 PM, then /rook.c or ` - rook.c`."""
import re
from collections.abc import Iterator

from .entry import Entry

NAME = "Brightspace"
MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
PATTERN = re.compile(rf"(\d+)-\d+ - (.*?) - ({'|'.join(MONTHS)})\w* (\d+), (\d{{4}}) "
                     r"(\d\d?)[:_]?(\d\d)\s([AP]M)(?: - (.+))?", re.DOTALL)


def read(names: list[str]) -> Iterator[tuple[str, Entry]]:
    for found in filter(None, map(PATTERN.fullmatch, names)):
        user, student, month, day, year, hour, minute, half, file = found.groups()
        hours = int(hour) % 12 + (12 if half == "PM" else 0)
        time = f"{year}-{MONTHS.index(month) + 1:02}-{int(day):02}-{hours:02}-{minute}"
        yield found[0], Entry(student, user, file or "", time)
