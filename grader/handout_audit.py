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
DEFINES_A_CHECK = re.compile(rb"(?m)^@(program_)?check\(")


def files_in(path: Path) -> list[Path]:
    return [each for each in [path, *sorted(path.rglob("*"))] if each.is_file()]


def squeezed(file: Path) -> bytes:
    return b"".join(file.read_bytes().removeprefix(b"\xef\xbb\xbf").split())


def secrets_by_text(course: dict[str, Exercise]) -> dict[bytes, Path]:
    """The answers and the hidden checks."""
    answers = [file for each in course.values() for file in files_in(each.answer)
               if file.name == each.starter.name or file == each.answer]
    hidden = [file for each in course.values() for file in each.hidden_files]
    return {text: file for file in answers + hidden if (text := squeezed(file))}


def is_right_answer(file: Path, exercise: Exercise, workshop: Workshop) -> bool:
    is_part = file.name in (*exercise.edited[1:], "demands.c") or file in exercise.given
    is_starter = file == exercise.starter and is_untouched(exercise, file.read_bytes())
    is_helper = exercise.is_class and b"make_queen" not in file.read_bytes()
    return (file.suffix == ".c" and not (is_part or is_starter or is_helper)
            and judge(exercise, file, workshop).passed)


def refuse_answers(handout: Path, packed: dict[str, Exercise], course: dict[str, Exercise],
                   workshop: Workshop) -> None:
    """A copy is known by its text, or by passing."""
    for exercise in packed.values():
        home = handout / SHIPPED / exercise.name
        for own in (exercise.folder / file.relative_to(home) for file in files_in(home)):
            if is_right_answer(own, exercise, workshop):
                what = (f"the starter {own} passes as it is"
                        if own == exercise.starter else f"{own} is a right answer")
                raise Trouble(
                    f"{what}, so no handout was made. Take it out, or put a starter there")
            is_expected = EXPECTED.fullmatch(str(own.relative_to(exercise.folder)))
            if not is_expected and DEFINES_A_CHECK.search(own.read_bytes()):
                raise Trouble(f"{own} holds checks that would be handed out and never run, so no "
                              "handout was made. Call it hidden.py, or take it out")
    secrets = secrets_by_text(course)
    for file in files_in(handout):
        if secret := secrets.get(squeezed(file)):
            what = "hidden file" if secret.name.startswith("hidden.") else "answer"
            raise Trouble(f"{file.relative_to(handout)} would be a copy of the {what} {secret}, "
                          "so no handout was made. Take it out")


def untracked() -> list[str]:
    try:
        listing = subprocess.run(["git", "ls-files", "-z", "--others", "--exclude=/build"],
                                 capture_output=True).stdout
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
