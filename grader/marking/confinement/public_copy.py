"""A copy of the course's public files. Submissions are built in it, and never see the project."""
from dataclasses import replace
from pathlib import Path

from course import SHIPPED, Exercise
from handout import FOR_INSTRUCTORS, copy, copy_exercise, remove
from handout_audit import files_in, is_right_answer, secrets_by_text, squeezed
from starters import original
from student import contents
from toolchain import words
from workshop import KNOWN_RIGHT, Workshop

LESSON = ("src", "docs/examples")
OBJECTS = ("EXAMINER_OBJECTS", "SUMMARY_OBJECTS", "WATCHED_OBJECTS", "CHECKED_OBJECTS")


def copy_the_tools(project: Path) -> None:
    objects = [file for setting in OBJECTS for file in words(setting)]
    for path in map(Path, dict.fromkeys([*LESSON, str(KNOWN_RIGHT), "build/builder", *objects])):
        copy(path, project / path)
    for name in FOR_INSTRUCTORS:  # two of the examples are answers
        remove(project / name)


def is_handed_out_with(other: Exercise, exercises: list[Exercise]) -> bool:
    """Another exercise of the instructor's may be next month's exam."""
    path = f"../{other.name}/".encode()
    return other.home == SHIPPED or any(path in contents(file) for each in exercises
                                        for file in files_in(each.folder) + files_in(each.answer))


def take_out_answers(exercise: Exercise, folder: Path, secrets: dict[bytes, Path],
                     workshop: Workshop) -> None:
    """The instructor may have solved the starter where it stands, or kept an answer beside it."""
    for file in files_in(folder):
        own = exercise.folder / file.relative_to(folder)
        if own.name in exercise.edited and own.suffix != ".c":
            file.write_bytes(original(exercise, own.name) or contents(own))
        elif (own.name in exercise.edited or squeezed(file) in secrets
              or is_right_answer(own, exercise, workshop)):
            file.unlink()


def copy_the_public_files(project: Path, exercises: list[Exercise], course: dict[str, Exercise],
                          workshop: Workshop) -> list[Exercise]:
    """Returns the exercises, each with its folder in the copy."""
    copy_the_tools(project)
    secrets = secrets_by_text(course)
    for each in course.values():
        folder = project / SHIPPED / each.name
        if each in exercises:
            copy_exercise(each, folder)
        elif is_handed_out_with(each, exercises):
            for header in set(each.folder.glob("*.h")) - set(each.hidden_files):
                copy(header, folder / header.name)
        take_out_answers(each, folder, secrets, workshop)
    return [replace(each, public_home=project / SHIPPED) for each in exercises]
