"""Puts a student's files where they would stand in the handout, so that each #include works."""
import os
import shutil
from pathlib import Path, PurePosixPath

from course import Exercise
from student import contents

from .finding import Choice, usual_name

SOURCES = (".c", ".h", ".inc")


def put(text: bytes, target: Path) -> None:
    """What is there already stays."""
    if not any(parent.is_file() for parent in target.parents) and not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(text)


def stage(choice: Choice, exercise: Exercise, project: Path, scratch: Path) -> Path:
    """Returns the file to grade. The student's other files keep their places, as seen from that
    one. `project` is the copy that has only public files."""
    assert choice.file
    root = scratch / "a/few/folders/deep"
    folder = root / "exercises" / exercise.name
    for name in "src", "docs/examples":
        shutil.copytree(project / name, root / name)
    put(contents(choice.file.path), folder / choice.file.path.name)
    for name, file in choice.others.items():
        put(contents(file.path), folder / name)
    home = PurePosixPath("/", choice.file.name).parent
    names = {file.name for file in choice.companions}
    for file in (each for each in choice.companions if each.name.suffix.lower() in SOURCES):
        place = Path(os.path.normpath(folder
                                      / os.path.relpath(PurePosixPath("/", file.name), home)))
        usual = file.name.with_name(usual_name(file.name.name))
        if not place.is_relative_to(scratch):
            continue
        # Canvas renames util.h to util-1.h, and not the #include. A C file must be there once.
        if usual not in names:
            put(contents(file.path), place.with_name(usual.name))
        if usual in names or place.suffix != ".c":
            put(contents(file.path), place)
    for header in project.glob("exercises/*/*.h"):
        put(contents(header), root / header.relative_to(project))
    return folder / choice.file.path.name
