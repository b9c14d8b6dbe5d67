"""The exercises, in the order in which a student meets them."""
import os
import re
from pathlib import Path
from typing import Optional

EXERCISES = ["can-attack", "advance", "rook", "amazon", "move-counter", "fixed-queen",
             "mixed-chain", "fewer-messages", "bug-hunt-1", "bug-hunt-2", "bug-hunt-3"]


class Refusal(Exception):
    """Bad usage, as opposed to a wrong answer."""


def starter(exercise: str) -> Path:
    return Path("exercises", exercise, f"{exercise}.c")


def exercise_for(file: Path) -> Optional[str]:
    """Can_Attack.c is an answer to can-attack."""
    name = re.sub(r"[_ ]", "-", file.stem.lower())
    return name if name in EXERCISES else None


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)


def workers() -> int:
    """No more than can really run at once, or a right answer could run out of time."""
    usable = getattr(os, "sched_getaffinity", None)
    return min(4, len(usable(0)) if usable else os.cpu_count() or 1)
