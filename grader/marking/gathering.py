"""Lists the files of one student's attempts, opening any archives in them."""
import itertools
import os
import re
import shutil
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from .archives import WORTH_READING, Allowance, Unreadable, is_archive, unpack
from .download import Submission, is_clutter

BACKUP = re.compile(r"mine-\d+")  # as `make reset` names a folder
MOST_MEBIBYTES, MOST_ENTRIES, DEEPEST = 512, 50_000, 3


class SentFile(NamedTuple):
    path: Path
    name: PurePosixPath  # as the student knows it


def is_the_projects(folder: Path, names: list[str]) -> bool:
    """A student may send the whole project, whose lesson and answers are not their work."""
    if folder.name == "solutions":
        return folder.parent.name == "exercises" and "README.md" in names
    if folder.name == "src":
        return {"queen.h", "queen_null.c", "sentinel.c"} <= set(names)
    return (folder.name in ("build", "docs", "grader", "tests", "workbench")
            and (folder.parent / "workbench/rules.mk").is_file())


def is_a_file_inside(path: Path, folder: Path) -> bool:
    """A link could lead to the answer, or to another student's work."""
    return os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve())


class Gatherer:
    def __init__(self, scratch: Path, notes: list[str]) -> None:
        self._folders = (scratch / str(number) for number in itertools.count())
        self._allowance = Allowance(MOST_MEBIBYTES, MOST_ENTRIES)
        self._notes = notes

    def in_folder(self, top: Path, name: PurePosixPath, depth: int) -> list[SentFile]:
        found = []
        for folder, inner, files in os.walk(top):
            if is_the_projects(Path(folder), files):
                inner.clear()
                continue
            inner[:] = sorted(each for each in inner
                              if not is_clutter(each) and not BACKUP.fullmatch(each))
            for file in sorted(each for each in files
                               if not is_clutter(each) and each != "demands.c"):
                path = Path(folder, file)
                sent = SentFile(path, name / path.relative_to(top))
                if is_a_file_inside(path, top):
                    found += self.in_file(sent, depth)
                elif WORTH_READING.search(file):
                    self._notes.append(f"Skipped '{sent.name}': it is a link or a device.")
        return found

    def in_file(self, file: SentFile, depth: int) -> list[SentFile]:
        if not is_archive(file.name.name):
            return [file]
        folder = next(self._folders)
        try:
            if depth == DEEPEST:
                raise Unreadable(f"archives are nested past the limit of {DEEPEST}")
            skipped = unpack(file.path, folder, self._allowance)
        except Unreadable as reason:
            self._notes.append(f"'{file.name}' was not opened: {reason}.")
            return [file]
        self._notes += [
            f"Skipped '{name}' in {file.name}: {reason}." for name, reason in skipped[:5]]
        return self.in_folder(folder, file.name, depth + 1) or [file]

    def under_its_own_name(self, path: Path, name: str, folder: Path) -> Path:
        """A platform puts the student's name before each file's, which would break an #include."""
        if path.name == name or not path.is_file() or (folder / name).exists():
            return path
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copyfile(path, folder / name))

    def attempts(self, submission: Submission) -> list[list[SentFile]]:
        """The latest first."""
        attempts: dict[str, tuple[Path, list[SentFile]]] = {}
        for path, entry in submission.entries:
            folder, files = attempts.setdefault(entry.attempt, (next(self._folders), []))
            if path.is_dir():
                files += self.in_folder(path, PurePosixPath(), 0)
            elif os.path.lexists(path):
                own = self.under_its_own_name(path, entry.file, folder)
                files += self.in_file(SentFile(own, PurePosixPath(entry.file)), 0)
        return [attempts[time][1] for time in sorted(attempts, reverse=True)]
