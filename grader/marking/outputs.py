"""Where marking writes. No output may replace an input or another output."""
import contextlib
import fcntl
import os
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Optional

from mistake import Trouble

from .download import is_clutter
from .feedback import FIRST_LINE, zip_beside
from .files import check_writable

BUILD = Path("build")
MARKED = BUILD / "marked"
KEPT = BUILD / ".kept"  # has an empty file for each name in build/ that `make clean` must leave
HEADING = r'"?submission"?[,;\t]'  # of a marks file, however a spreadsheet has saved it


def identity(path: Path) -> Optional[tuple[int, int]]:
    """The same for every name of a file. Only an ordinary file has one."""
    return (path.stat().st_dev, path.stat().st_ino) if path.is_file() else None


def files_under(path: Path) -> Iterator[Path]:
    """A link to a folder is followed where the instructor has put it: at the top."""
    for top in path.iterdir() if path.is_dir() else [path]:
        yield top
        yield from (Path(folder, name) for folder, _, names in os.walk(top) for name in names)


def begins_with(pattern: str, file: Path) -> bool:
    with file.open(encoding="utf-8-sig", errors="replace") as text:
        return bool(re.match(pattern, text.read(200)))


def is_our_feedback(folder: Path) -> bool:
    return all(file.is_file() and begins_with(f"{FIRST_LINE}|{HEADING}", file)
               for file in folder.iterdir() if not is_clutter(file.name))


class Outputs:
    """Each is checked as it is added, which is before anything is marked."""

    def __init__(self, named: dict[str, Path], folders: Iterable[Path]) -> None:
        """The inputs are `named` by settings, or lie in `folders`. An earlier run's outputs may lie
        there too, or among the submissions."""
        self._named = named
        self._inputs = {identity(file) for path in [*named.values(), *folders]
                        for file in files_under(path)} - {None}
        self._paths: list[Path] = []
        for setting, path in named.items():
            self._keep_out_of_marked(setting, path)

    def _keep_out_of_marked(self, setting: str, path: Path) -> None:
        if path.resolve().is_relative_to(MARKED.resolve()):
            raise Trouble(f"each run replaces {MARKED}, so {setting} cannot name '{path}'; "
                          "use another place")

    def _refuse(self, setting: str, path: Path, what: str = "one of the inputs") -> None:
        raise Trouble(f"{setting} would write over '{path}', which is {what}; choose another name")

    def _add(self, setting: str, path: Path, is_earlier_output: bool) -> None:
        is_named = identity(path) in map(identity, self._named.values())
        if identity(path) in self._inputs and (is_named or not is_earlier_output):
            self._refuse(setting, path)
        if path.resolve() in self._paths:
            self._refuse(setting, path, "another of the outputs")
        self._keep_out_of_marked(setting, path)
        self._paths.append(path.resolve())

    def add_marks(self, file: Path) -> None:
        check_writable("CSV", file)
        self._add("CSV", file, file.is_file() and begins_with(HEADING, file))

    def add_gradebook(self, file: Path) -> None:
        check_writable("GRADEBOOK", file)
        self._add("GRADEBOOK", file, is_earlier_output=True)  # by its name

    def add_feedback(self, folder: Path) -> None:
        is_ours = folder.is_dir() and is_our_feedback(folder)
        submissions = self._named["SUBMISSIONS"].resolve()
        is_among_them = submissions in (folder.parent.resolve(), *folder.resolve().parents)
        if folder.resolve() == submissions or (is_among_them and folder.exists() and not is_ours):
            self._refuse("FEEDBACK", folder, "among the submissions")
        self._add("FEEDBACK", folder, is_earlier_output=False)
        self._add("FEEDBACK", zip_beside(folder), is_ours and any(folder.iterdir()))
        check_writable("FEEDBACK", folder / "feedback.txt" if folder.exists() else folder)
        check_writable("FEEDBACK", zip_beside(folder))

    def add_letter(self, file: Path) -> None:
        self._add("FEEDBACK", file, file.is_file() and begins_with(FIRST_LINE, file))

    @property
    def not_submissions(self) -> list[Path]:
        return [*self._paths, *(path for setting, path in self._named.items()
                                if setting != "SUBMISSIONS")]

    def keep_from_make_clean(self) -> None:
        KEPT.mkdir(exist_ok=True)
        for path in (each.resolve() for each in [*self._paths, *self._named.values()]):
            if BUILD.resolve() in path.parents:
                (KEPT / path.relative_to(BUILD.resolve()).parts[0]).touch()


@contextlib.contextmanager
def one_marking_at_a_time() -> Iterator[None]:
    with (BUILD / "marking.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Waiting for another marking in this folder to finish...", file=sys.stderr)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
