"""Sorts a download, from any platform or none, into one Submission for each student."""
import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from mistake import Trouble

from .archives import Allowance, Unreadable, is_archive, unpack
from .platforms import blackboard, brightspace, canvas, moodle
from .platforms.entry import Entry

PLATFORMS = (moodle, blackboard, brightspace, canvas)  # Canvas's names are the least distinct
PLAIN = "plain folders"
MOST_MEBIBYTES, MOST_ENTRIES = 8192, 500_000
SHARED = "All the students who are in no group share one folder, so it may be anyone's work."


@dataclass
class Submission:
    label: str
    student: str
    id: str = ""
    entries: list[tuple[Path, Entry]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_late: bool = False
    is_shared: bool = False  # by students who are in no team


@dataclass
class Download:
    platform: str
    submissions: list[Submission]
    notes: list[str]


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name in ("__MACOSX", "Thumbs.db", "desktop.ini")


def names_in(folder: Path, ours: Iterable[Path] = ()) -> list[str]:
    return sorted(path.name for path in folder.iterdir()
                  if not is_clutter(path.name) and not (ours and path.resolve() in ours))


def recognise(names: list[str]) -> tuple[str, dict[str, Entry]]:
    """A platform must account for at least half of the names."""
    for platform in PLATFORMS:
        entries = dict(platform.read(names))
        if entries and 2 * len(entries) >= len(names):
            return platform.NAME, entries
    return PLAIN, {}


def inside_its_wrapper(folder: Path, was_zipped: bool) -> Path:
    """Zipping a folder adds a level. One student's own folder must not be taken for that."""
    names = names_in(folder)
    if len(names) != 1 or not (folder / names[0]).is_dir() or recognise(names)[1]:
        return folder
    inner = folder / names[0]
    is_one_students = any(
        (inner / name).exists() for name in ("exercises", "solutions", "Makefile"))
    return (inner if recognise(names_in(inner))[1] or
            (was_zipped and not is_one_students) else folder)


def plain_submissions(folder: Path, names: list[str]) -> list[Submission]:
    """alice.pdf beside alice.c is not a second student."""

    def can_hold_an_answer(name: str) -> bool:
        return (
            (folder / name).is_dir() or is_archive(name) or name.lower().endswith((".c", ".c.txt"))
        )

    students = {name.partition(".")[0] for name in names if can_hold_an_answer(name)}
    return [
        Submission(
            name,
            name,
            entries=[(folder / name, Entry(name, "", "" if (folder / name).is_dir() else name))],
        )
        for name in names
        if can_hold_an_answer(name) or name.partition(".")[0] not in students
    ]


def platform_submissions(folder: Path, entries: dict[str, Entry]) -> list[Submission]:
    found: dict[str, Submission] = {}
    for name, entry in entries.items():
        label = entry.student if entry.id in ("", entry.student) else f"{entry.student}_{entry.id}"
        submission = found.setdefault(entry.id or label, Submission(label, entry.student, entry.id))
        if not entry.id:
            submission.is_shared, submission.notes = True, [SHARED]
        submission.is_late |= entry.is_late
        if entry.is_hers:
            submission.entries.append((folder / name, entry))
    return list(found.values())


def drop_links_into(private: list[Path], submission: Submission) -> None:
    """Where students hand in by writing to the folder, they could hand in a link to the answer."""
    for path, entry in [each for each in submission.entries if each[0].is_symlink()]:
        if any(map(Path(os.path.realpath(path)).is_relative_to, private)):
            submission.entries.remove((path, entry))
            submission.notes.append(f"Skipped '{path.name}': it is a link to other work.")


def read_download(path: Path, scratch: Path, ours: list[Path], private: list[Path]) -> Download:
    """`ours` are the instructor's files, which may lie among the submissions. No submission may be
    a link into a folder that is `private`."""
    skipped: list[tuple[str, str]] = []
    folder = path
    if not path.exists():
        raise Trouble(f"SUBMISSIONS names '{path}', but there is no such folder or zip")
    if not path.is_dir():
        folder = scratch / "download"
        try:
            skipped = unpack(path, folder, Allowance(MOST_MEBIBYTES, MOST_ENTRIES))
        except Unreadable as error:
            shutil.rmtree(folder)
            raise Trouble(f"'{path}' cannot be marked: {error}") from None
    folder = inside_its_wrapper(folder, was_zipped=folder != path)
    names = names_in(folder, [each.resolve() for each in ours])
    # A student whose only entry was skipped must still have a row.
    tops = {
        name: name.replace("\\", "/").removeprefix(f"{folder.name}/").partition("/")[0]
        for name, _ in skipped}
    platform, entries = recognise(names)
    if entries:
        entries = recognise(sorted({*entries, *tops.values()}))[1] or entries
    submissions = (
        platform_submissions(folder, entries) if entries else plain_submissions(folder, names)
    )
    if not submissions:
        raise Trouble(f"there are no submissions in '{path}'")
    private = [each.resolve() for each in {folder, *private}]
    for submission in submissions:
        drop_links_into(private, submission)

    notes = [
        f"'{name}' is nobody's, by its name." for name in names
        if entries and name not in entries and name != "index.html"]
    owners = {file.name: each for each in submissions for file, _ in each.entries}
    for name, reason in skipped:
        owner = owners.get(tops[name])
        (owner.notes if owner else notes).append(f"Skipped '{name}': {reason}.")
    return Download(platform, submissions, notes)
