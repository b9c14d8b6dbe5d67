"""A CSV file as any spreadsheet may have saved it. Rows that are not changed keep their bytes."""
import codecs
import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Optional

from mistake import Trouble

MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
DELIMITERS = ",;\t|"


@dataclass
class Row:
    cells: list[str]
    text: str

    def __getitem__(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""


def read_rows(text: str, delimiter: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=False)
    start = 0
    for cells in reader:
        yield Row(cells, "".join(lines[start: reader.line_num]))
        start = reader.line_num


def folded(text: str) -> str:
    return " ".join(text.casefold().split())


def number_in(cell: str) -> Optional[float]:
    """With a point or a comma. Three decimals could be thousands, so 1,000 is no number."""
    found = re.fullmatch(r"(\d+)(?:[.,](\d\d?|\d\d0{2,}))?", cell)
    return float(f"{found[1]}.{found[2] or 0}") if found else None


class Sheet:
    """Bytes that are not UTF-8 pass through as they are, so any one-byte encoding survives."""

    def __init__(self, data: bytes) -> None:
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise Trouble("it is a spreadsheet's own format; save it as CSV")
        self._mark = next((mark for mark in MARKS if data.startswith(mark)), b"")
        self._encoding = MARKS.get(self._mark, "utf-16-le" if data[1:2] == b"\0" else "utf-8")
        text = data[len(self._mark):].decode(self._encoding, "surrogateescape")
        readings = {delimiter: list(read_rows(text, delimiter)) for delimiter in DELIMITERS}
        # The right delimiter is the one that gives the heading, and so every row, the most cells.
        self.delimiter = max(
            readings,
            key=lambda each: sum(len(row.cells) for row in readings[each] if len(row.cells) > 2))
        self.rows = readings[self.delimiter]

    def set(self, row: Row, column: int, text: str) -> None:
        row.cells += [""] * (column + 1 - len(row.cells))
        row.cells[column] = text
        ending, line = row.text[len(row.text.rstrip("\r\n")):], io.StringIO()
        csv.writer(line, delimiter=self.delimiter, lineterminator="\r\n").writerow(row.cells)
        row.text = line.getvalue()[:-2] + ending

    def to_bytes(self) -> bytes:
        return self._mark + "".join(row.text
                                    for row in self.rows).encode(self._encoding, "surrogateescape")
