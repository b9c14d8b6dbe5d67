"""Each starter as it was handed out, and `make reset`."""
import itertools
import subprocess
from pathlib import Path
from typing import Optional

from course import Exercise
from mistake import Trouble

# A downloaded copy of the project has no git to ask. A test keeps these equal to the starters.
COPIES = Path("grader/starters")


def original(exercise: Exercise) -> Optional[bytes]:
    copy = COPIES / f"{exercise.name}.txt"
    if copy.exists():
        return copy.read_bytes()
    try:
        return subprocess.run(
            ["git", "show", f"HEAD:./{exercise.starter.name}"],
            cwd=exercise.folder,
            capture_output=True,
            check=True,
        ).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def is_untouched(exercise: Exercise, text: bytes) -> bool:
    """Line endings and other white space are no change."""
    copy = COPIES / f"{exercise.name}.txt"
    return copy.exists() and copy.read_bytes().split() == text.removeprefix(b"\xef\xbb\xbf").split()


def reset(exercise: Exercise) -> str:
    text, file = original(exercise), exercise.starter
    if text is None:
        raise Trouble(f"there is no copy of the starter {file}, here or in git")
    if file.exists() and file.read_bytes() == text:
        return f"{file} is the starter already."
    kept = ""
    if file.exists():
        names = (
            file.with_name(f"{exercise.name}.mine-{number}.c") for number in itertools.count(1)
        )
        copy = next(name for name in names if not name.exists())
        copy.write_bytes(file.read_bytes())
        kept = f" Your version is {copy}."
    file.write_bytes(text)
    return f"{file} is the starter again.{kept}"
