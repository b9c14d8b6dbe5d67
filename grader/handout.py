"""Packs the project for students: all that grades an exercise, and none of the answers."""
import os
import re
import shutil
import sys
import tarfile
import time
import zipfile
from pathlib import Path

from course import SHIPPED, Exercise
from mistake import printable
from references import LESSON_FILE, PACKED, reference_for, save
from handout_audit import instructors_files, refuse_answers
from starters import copy_of, original
from workshop import Workshop

NAME = "eight-queens-handout"
START = Path("grader/handout_start.md")
CARRIED = [
    ".devcontainer",
    ".gitattributes",
    ".gitignore",
    ".vscode",
    "LICENSE",
    "Makefile",
    "README.md",
    "compile_flags.txt",
    "debug",
    "docs",
    "exercises/README.md",
    "exercises/starters",
    "extras",
    "grader",
    "src",
    "tools",
    "workbench",
]
FOR_INSTRUCTORS = [
    "docs/teaching.md",
    "docs/publishing.md",
    "docs/writing-exercises.md",
    "docs/marking.md",
    "docs/slides",
    "docs/architecture.md",
    "docs/examples/torus_queen.c",
    "docs/examples/stack",
    "docs/extras/counting.md",
    "extras/bench",
    "extras/count",
    "grader/handout_start.md",
    "grader/marking",
    "grader/gradescope",
    "tools/lint.sh",
    "tools/mypy.ini",
    "tools/slides",
]

# A backup could hold a copy of an answer.
LEFT_OUT = shutil.ignore_patterns("__pycache__", "*~", ".*.sw?", "#*#", "*.mine-*.c", "mine-*",
                                  "*.bak", "*.orig", "solutions", ".git")


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=LEFT_OUT, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def copy_exercise(exercise: Exercise, target: Path) -> None:
    copy(exercise.folder, target)
    for file in exercise.hidden_files:
        remove(target / file.name)


def without_dead_links(page: Path) -> str:
    """A table's row that begins with a dead link goes, and any other dead link becomes its text."""

    def is_alive(target: str) -> bool:
        return (bool(re.match("https?:|#", target))
                or (page.parent / target.partition("#")[0]).exists())

    text = re.sub(r"(?m)^\| \[[^]]*\]\(([^)]+)\).*\n", lambda row: row[0]
                  if is_alive(row[1]) else "", page.read_text("utf-8"))
    return re.sub(r"!?\[([^]]*)\]\(([^)]+)\)", lambda link: link[0]
                  if is_alive(link[2]) else link[1], text)


def first_page(course: dict[str, Exercise]) -> str:
    """A start for students, and then the rest of the project's own README."""
    several = "".join(f"For `{name}`, hand in all of {', '.join(map('`{}`'.format, each.edited))}."
                      "\n" for name, each in course.items() if each.edited[1:])
    _, heading, rest = Path("README.md").read_text("utf-8").partition("## Things to try")
    return START.read_text("utf-8").replace("{several}", several) + heading + rest


def write_zip(folder: Path, target: Path) -> None:
    """A zip's times have no zone. They are set well back, or make might find them in the future."""
    long_ago = time.time() - 2 * 24 * 3600
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(folder.rglob("*")):
            os.utime(path, (long_ago, long_ago))
            archive.write(path, path.relative_to(folder.parent))


def lay_out(folder: Path, course: dict[str, Exercise], workshop: Workshop) -> None:
    """The project, with the answers' behaviour in place of their source."""
    for path in filter(Path.exists, map(Path, CARRIED)):
        copy(path, folder / path)
    for name in FOR_INSTRUCTORS:
        remove(folder / name)
    save(workshop.lesson, folder / PACKED / LESSON_FILE)
    for name, exercise in course.items():
        copy_exercise(exercise, folder / SHIPPED / name)
        for file in map(exercise.folder.joinpath, exercise.edited):
            text = file.read_bytes() if file.exists() else original(exercise, file.name)
            (folder / copy_of(exercise, file.name)).write_bytes(text or b"")
        if exercise.is_class:
            save(reference_for(exercise, workshop), folder / PACKED / f"{name}.gz")
    (folder / "README.md").write_text(first_page(course), "utf-8")
    for page in folder.rglob("*.md"):
        page.write_text(without_dead_links(page), "utf-8")


def make_handout(course: dict[str, Exercise], chosen: list[Exercise],
                 workshop: Workshop) -> tuple[Path, Path]:
    """It has all our exercises, and those of the instructor's own that are chosen, or else all."""
    folder, draft = workshop.root / NAME, workshop.root / "handout.tar.gz"
    packed = {
        name: each for name, each in course.items()
        if each.home == SHIPPED or each in (chosen or [each])}
    lay_out(folder, packed, workshop)
    refuse_answers(folder, packed, course, workshop)
    if others := instructors_files(folder, packed):
        print("These files of yours are in it too:", *map(printable, others), sep="\n  ",
              file=sys.stderr)
    with tarfile.open(draft, "w:gz") as archive:
        archive.add(folder, NAME)
    write_zip(folder, workshop.root / "handout.zip")
    tarball, zipped = Path(f"build/{NAME}.tar.gz"), Path(f"build/{NAME}.zip")
    os.replace(draft, tarball)
    os.replace(workshop.root / "handout.zip", zipped)
    return tarball, zipped
