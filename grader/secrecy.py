"""Looks over a handout for what students should not get."""
import re
import subprocess
from pathlib import Path

from course import SHIPPED, Exercise
from judge import judge
from mistake import Trouble
from starters import is_untouched
from workshop import Workshop

EXPECTED = re.compile(r"README\.md|hint.*\.md|demands\.(py|c)")


def files_in(path: Path) -> list[Path]:
    return [each for each in [path, *sorted(path.rglob("*"))] if each.is_file()]


def squeezed(file: Path) -> bytes:
    return b"".join(file.read_bytes().removeprefix(b"\xef\xbb\xbf").split())


def refuse_answers(handout: Path, packed: dict[str, Exercise], course: dict[str, Exercise],
                   workshop: Workshop) -> None:
    """A copy is known by its text, or by passing."""
    answers = {squeezed(file): file for each in course.values() for file in files_in(each.answer)
               if file.name == each.starter.name or file == each.answer}
    for exercise in packed.values():
        home = handout / SHIPPED / exercise.name
        for file in sorted(home.rglob("*.c")):
            own = exercise.folder / file.relative_to(home)
            is_starter = own == exercise.starter
            is_part = own.name in (*exercise.edited[1:], "demands.c")
            if is_part or is_starter and is_untouched(exercise, file.read_bytes()):
                continue
            if judge(exercise, own, workshop).passed:
                what = (
                    f"the starter {own} passes as it is"
                    if is_starter
                    else f"{own} is a right answer"
                )
                raise Trouble(
                    f"{what}, so no handout was made. Take it out, or put a starter there"
                )
    for file in files_in(handout):
        if (text := squeezed(file)) and text in answers:
            raise Trouble(f"{file.relative_to(handout)} would be a copy of the answer "
                          f"{answers[text]}, so no handout was made. Take it out")


def untracked() -> list[str]:
    try:
        listing = subprocess.run(
            ["git", "ls-files", "-z", "--others", "--exclude=/build"], capture_output=True
        ).stdout
    except OSError:
        return []
    return listing.decode(errors="replace").split("\0")


def instructors_files(handout: Path, packed: dict[str, Exercise]) -> list[str]:
    """All but the parts of an exercise. Only git can tell what has been added to the project."""
    names = {name for name in untracked() if name and (handout / name).is_file()}
    for exercise in packed.values():
        files = files_in(handout / SHIPPED / exercise.name)
        usual = {file for file in files if file.parent.name == exercise.name
                 and (file.name in exercise.edited or EXPECTED.fullmatch(file.name))}
        names -= {str(file.relative_to(handout)) for file in usual}
        if exercise.home != SHIPPED:
            names |= {str(file.relative_to(handout)) for file in files if file not in usual}
    return sorted(names)
