"""The two ways for grading to stop: the student's mistake, and trouble of our own."""
import textwrap
from dataclasses import dataclass, field
from typing import Optional

from invisible import INVISIBLE, marks_under

WIDTH = 80


class Trouble(Exception):
    """Bad usage, or a machine that cannot grade. It is never a student's mark."""


def is_our_trouble(error: Exception) -> bool:
    """As a full disk is. A missing file may be one that a student's program should have written."""
    return isinstance(error, (Trouble, OSError)) and not isinstance(error, FileNotFoundError)


@dataclass
class Mistake(Exception):
    headline: str  # one sentence that can stand alone
    fields: dict[str, str] = field(default_factory=dict)  # such as Sent, Expected and Got
    advice: str = ""
    compiler: list[str] = field(default_factory=list)  # its own words, which come first
    picture: list[str] = field(default_factory=list)
    # Where to look: a chain of this size, or a program with these arguments.
    size: Optional[int] = None
    message: int = 0
    needs_all: bool = False
    arguments: Optional[list[str]] = None
    code: str = ""  # of the rule that has named it
    missing: str = ""  # a file or a function that is needed, and is not there
    printed: str = ""  # by the student's own printf

    def explanation(self, room: int = 24) -> str:
        """All but the headline. The picture is left out unless there is room for it."""
        fields = [line for label, text in self.fields.items() if text
                  for line in textwrap.wrap(text, WIDTH, initial_indent=f"  {label + ':':10}",
                                            subsequent_indent=" " * 12, max_lines=4,
                                            break_on_hyphens=False)]
        own = self.printed.splitlines()
        printed = [f"  | {line}"[:WIDTH] for line in [*own[:3], *["..."][:len(own) > 3]]]
        blocks = [self.compiler, fields + ["  Your own output:"][:len(own)] + printed,
                  textwrap.wrap(self.advice, WIDTH, break_on_hyphens=False)]
        lines = [shown for block in blocks if block for line in ["", *block]
                 for shown in as_written(line)]
        if self.picture and len(lines) + len(self.picture) < room:
            lines += ["", *self.picture]
        return printable("\n".join(lines))


def as_written(line: str) -> list[str]:
    line = line.expandtabs(4)
    return [line, *marks_under(line, INVISIBLE)]


def printable(text: str) -> str:
    """With no character that could give a command to a terminal."""
    return "".join(each if each.isprintable() or each == "\n" or each in INVISIBLE else "?"
                   for each in text)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
