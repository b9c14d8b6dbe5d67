"""usage: main.py grade|watch|reset|handout|gradescope|autograde

The Makefile passes EX, CLASS and the other settings in the environment, where they stay text.
"""
import os
import shlex
import sys
from pathlib import Path
from typing import Optional

from course import Exercise, exercise_for, load_course
from handout import make_handout
from mistake import Trouble, printable
from processes import stop_everything, tidy_on_signals
from starters import reset
from student import Student
from workshop import open_workshop

FOR_MARKING = ("CSV", "FEEDBACK", "GRADEBOOK", "ASSIGNMENT", "CREDIT", "POINTS", "OVERRIDES",
               "UNCONFINED")


def setting(name: str) -> str:
    return os.path.expanduser(os.environ.get(name, ""))


def chosen(course: dict[str, Exercise]) -> list[Exercise]:
    names = setting("EX").replace(",", " ").split()
    for name in names:
        if name not in course:
            raise Trouble(f"unknown exercise '{name}'; choose from {', '.join(course)}")
    return [course[name] for name in dict.fromkeys(names)]


def at_most_one(exercises: list[Exercise], what: str) -> Optional[Exercise]:
    if len(exercises) > 1:
        raise Trouble(f"{what} takes one exercise in EX=, not {len(exercises)}")
    return exercises[0] if exercises else None


def for_a_student(action: str, course: dict[str, Exercise], exercises: list[Exercise]) -> bool:
    file, private = setting("CLASS"), setting("EXERCISES")
    if file and action == "grade":
        exercise = at_most_one(exercises, "CLASS=") or exercise_for(Path(file), course)
        if not exercise:
            raise Trouble(f"which exercise does '{file}' answer? Say so with EX=")
        exercises = [exercise]
    with open_workshop() as workshop:
        student = Student(course, workshop, f" EXERCISES={shlex.quote(private)}" if private else "")
        if action == "watch":
            student.watch(at_most_one(exercises, "make watch"))
        elif not exercises:
            student.show_progress()
        else:
            return all([student.grade(each, Path(file or each.starter)) for each in exercises])
    return True


def main(action: str) -> bool:
    course = load_course(setting("EXERCISES"))
    exercises = chosen(course)
    if action == "reset":
        exercise = at_most_one(exercises, "make reset")
        if not exercise:
            raise Trouble("which exercise? Say so with EX=")
        print(printable(reset(exercise)))
    elif action == "handout":
        with open_workshop() as workshop:
            tarball, zipped = make_handout(course, exercises, workshop)
        print(tarball, flush=True)
        print(f"The same files are in {zipped}.", file=sys.stderr)
    elif action in ("gradescope", "autograde") or setting("SUBMISSIONS"):
        if not Path("grader/marking").exists():
            raise Trouble("marking a class needs the whole project, not the handout")
        from marking.command import for_an_instructor

        for_an_instructor(action, course, exercises, setting)
    elif name := next(filter(setting, FOR_MARKING), ""):
        raise Trouble(f"{name} is for marking a class; name its download in SUBMISSIONS=")
    else:
        return for_a_student(action, course, exercises)
    return True


if __name__ == "__main__":
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(errors="replace")  # type: ignore[attr-defined]
    with tidy_on_signals():
        try:
            has_passed = main(sys.argv[1])
            sys.stdout.flush()
            sys.exit(0 if has_passed else 1)
        except BrokenPipeError:
            os._exit(0)
        except (Trouble, OSError) as trouble:
            stop_everything()
            print(printable(f"make {sys.argv[1]}: {trouble}"), file=sys.stderr)
            sys.exit(2)
