"""Each starter as it was handed out, and `make reset`."""
import itertools
import subprocess
from pathlib import Path
from typing import Optional

from course import Exercise
from mistake import Trouble

# A downloaded copy of the project has no git to ask. A test keeps these equal to the starters.
COPIES = Path("exercises/starters")


def copy_of(exercise: Exercise, name: str) -> Path:
    is_first = name == exercise.starter.name
    return COPIES / (f"{exercise.name}.txt" if is_first else f"{exercise.name}.{name}.txt")


def original(exercise: Exercise, name: str) -> Optional[bytes]:
    copy = copy_of(exercise, name)
    if copy.exists():
        return copy.read_bytes()
    try:
        return subprocess.run(["git", "show", f"HEAD:./{name}"], cwd=exercise.home / exercise.name,
                              capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None


def is_untouched(exercise: Exercise, text: bytes) -> bool:
    """Line endings and other white space are no change."""
    copy = copy_of(exercise, exercise.starter.name)
    return copy.exists() and copy.read_bytes().split() == text.removeprefix(b"\xef\xbb\xbf").split()


def place_for_backup(exercise: Exercise) -> Path:
    """Several files go in a folder, where they keep the names that they include each other by."""
    pattern = "mine-{}" if exercise.edited[1:] or exercise.given else exercise.name + ".mine-{}.c"
    places = (exercise.folder / pattern.format(number) for number in itertools.count(1))
    return next(place for place in places if not place.exists())


def reset(exercise: Exercise) -> str:
    texts = {}
    for name in exercise.edited:
        if (text := original(exercise, name)) is None:
            raise Trouble(
                f"there is no copy of the starter {exercise.folder / name}, here or in git")
        texts[exercise.folder / name] = text
    edited_texts = {file: file.read_bytes() for file in texts if file.exists()}
    what = exercise.folder if exercise.edited[1:] else exercise.starter
    if edited_texts == texts:
        return f"{what} is the starter already."
    place = place_for_backup(exercise)
    for file, text in edited_texts.items():
        copy = place if place.suffix == ".c" else place / file.name
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes(text)
    for file, text in texts.items():
        file.write_bytes(text)
    return f"{what} is the starter again." + f" Your version is {place}." * bool(edited_texts)
