"""The two ways for grading to stop: the student's mistake, and trouble of our own."""
import textwrap
from dataclasses import dataclass, field
from typing import Optional

MOST_LINES = 23  # of an explanation, which leaves room for what follows it within 30
WIDTH = 80


class Trouble(Exception):
    """Bad usage, or a machine that cannot grade. It is never a student's mark."""


@dataclass
class Mistake(Exception):
    headline: str  # one sentence that can stand alone
    fields: dict[str, str] = field(default_factory=dict)  # such as Sent, Expected and Came
    advice: str = ""
    compiler: list[str] = field(default_factory=list)  # its own words, which come first
    picture: list[str] = field(default_factory=list)
    # Where to look, for a class that can be run.
    size: Optional[int] = None
    message: int = 0
    needs_all: bool = False

    def explanation(self) -> str:
        """All but the headline."""
        fields = [line for label, text in self.fields.items() if text
                  for line in textwrap.wrap(text, WIDTH, initial_indent=f"  {label + ':':10}",
                                            subsequent_indent=" " * 12, max_lines=5)]
        blocks = [self.compiler, fields, textwrap.wrap(self.advice, WIDTH)]
        lines = [line for block in blocks if block for line in ["", *block]]
        if self.picture and len(lines) + len(self.picture) < MOST_LINES:
            lines += ["", *self.picture]
        return printable("\n".join(lines[:MOST_LINES]))


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
