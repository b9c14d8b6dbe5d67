"""Finds the exercises. Each is a folder, and docs/writing-exercises.md says what goes in one."""
import re
import runpy
import sys
import types
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Callable, NamedTuple, Optional

from mistake import Trouble

SHIPPED = Path("exercises")
NO_PART = re.compile(r"demands|.*\.mine-\d+")  # of a program: the grader's file, and a backup


class Demand(NamedTuple):
    """One of an exercise's own checks. The decorators leave it on the function, as `demand`."""

    title: str
    action: Callable[[Any], Optional[str]]
    is_for_class: bool = True
    weight: float = 1
    needs: tuple[str, ...] = ()


def checks_among(names: dict[str, Any]) -> list[Demand]:
    """In the order of their file. A plain function called `check` is one too."""
    found = [each.demand for each in names.values() if hasattr(each, "demand")]
    plain = names.get("check")
    if plain and plain.__module__ != "demanding" and not hasattr(plain, "demand"):
        found.append(Demand("it does the rest of the task", plain))
    return found


def names_defined_in(file: Path) -> dict[str, Any]:
    try:
        return runpy.run_path(str(file)) if file.exists() else {}
    except Exception as error:
        raise Trouble(f"{file} is broken: {error!r}") from None


@dataclass(frozen=True)
class Exercise:
    name: str
    home: Path  # the folder that holds its folder
    public_home: Optional[Path] = None  # while a class is marked, one with nothing private in it

    @property
    def folder(self) -> Path:
        return (self.public_home or self.home) / self.name

    @property
    def hidden_files(self) -> list[Path]:
        """hidden.py, and any other file that is called so, such as its hidden.c."""
        folder = self.home / self.name
        files = sorted(folder.glob("hidden.*")) if (folder / "hidden.py").exists() else []
        return [file for file in files if file.name not in self.edited]

    @property
    def starter(self) -> Path:
        """The file that the student edits."""
        return self.folder / f"{self.name}.c"

    @property
    def answer(self) -> Path:
        folder = self.home / "solutions" / self.name
        return folder if folder.is_dir() else folder.with_name(f"{self.name}.c")

    @property
    def edited(self) -> list[str]:
        """The names of the files that the student edits, the starter first."""
        return list(dict.fromkeys([self.starter.name, *self.demands.get("FILES", [])]))

    @property
    def given(self) -> list[Path]:
        """A program's other C files, which are always the exercise's own."""
        is_program = not self.is_class and "judge" not in self.demands
        files = sorted(self.folder.glob("*.c")) if is_program else []
        return [file for file in files if file.name not in self.edited
                and not NO_PART.fullmatch(file.stem) and file not in self.hidden_files]

    def helpers_beside(self, file: Path) -> list[Path]:
        known = {file.name, *self.edited, *(each.name for each in self.given + self.hidden_files)}
        files = sorted(file.parent.glob("*.c")) if file.parent.name == self.name else []
        return [
            each for each in files if each.name not in known and not NO_PART.fullmatch(each.stem)]

    def files_with(self, work: Path) -> list[Path]:
        """All of a student's work, from its folder or its first file. The rest lie beside that."""
        first = work / self.starter.name if work.is_dir() else work
        return [first, *map(first.with_name, self.edited[1:]), *self.given]

    @property
    def checks(self) -> list[Demand]:
        return checks_among(self.demands)

    @cached_property
    def hidden_checks(self) -> list[Demand]:
        """Those of hidden.py, which may import names from demands.py."""
        file = self.home / self.name / "hidden.py"
        sys.modules["demands"] = types.ModuleType("demands")
        vars(sys.modules["demands"]).update(self.demands)
        found = [each for each in checks_among(names_defined_in(file)) if each not in self.checks]
        if file.exists() and not found:
            raise Trouble(f"{file} has no check; mark each with @check or @program_check")
        if found and "judge" in self.demands:
            raise Trouble(f"{file} cannot be used, since demands.py defines judge")
        if any(each.is_for_class != self.is_class for each in found):
            raise Trouble(f"{file} must use @check for a class of queen, and @program_check for a "
                          "program. An exercise is a program if demands.py has a @program_check")
        return found

    @property
    def is_class(self) -> bool:
        return "judge" not in self.demands and all(each.is_for_class for each in self.checks)

    @cached_property
    def demands(self) -> dict[str, Any]:
        """The names that its demands.py defines."""
        return names_defined_in(self.folder / "demands.py")


def exercises_in(home: Path) -> list[Exercise]:
    folders = [
        path for path in sorted(home.iterdir()) if path.is_dir() and path.name != "solutions"]
    found = [
        Exercise(path.name, home) for path in folders
        if (path / "README.md").exists() or (path / f"{path.name}.c").exists()]
    for exercise in found:
        if not re.fullmatch(r"\w[\w.-]*", exercise.name):
            raise Trouble(
                f"'{exercise.folder}': an exercise's name has letters, digits and hyphens")
    return found


def load_course(private: str = "") -> dict[str, Exercise]:
    """In the order of the links in exercises/README.md. Those that it leaves out come last."""
    if private and not Path(private).is_dir():
        raise Trouble(f"EXERCISES names '{private}', but there is no such folder")
    own = exercises_in(Path(private)) if private else []
    if private and not own:
        raise Trouble(f"there is no exercise in '{private}'; it should hold NAME/README.md, "
                      "NAME/NAME.c and solutions/NAME.c")
    course = {exercise.name: exercise for exercise in exercises_in(SHIPPED)}
    for exercise in own:
        if course.setdefault(exercise.name, exercise) is not exercise:
            raise Trouble(f"'{exercise.folder}' has the name of one of ours; rename it")
    order = re.findall(r"\]\(([^/()]+)/README\.md\)", (SHIPPED / "README.md").read_text("utf-8"))
    return {name: course[name] for name in [*order, *course] if name in course}


def simplified(name: str) -> str:
    return re.sub(r"[_ -]", "", name.lower())


def exercise_for(file: Path, course: dict[str, Exercise]) -> Optional[Exercise]:
    """Can_Attack.c is an answer to can-attack."""
    return next((course[name] for name in course if simplified(name) == simplified(file.stem)),
                None)
