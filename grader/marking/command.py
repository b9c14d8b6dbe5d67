"""`make grade SUBMISSIONS=` and `make gradescope`: read, grade, write, report."""
from pathlib import Path, PurePosixPath
from typing import Callable

from course import Exercise
from mistake import Trouble, printable
from workshop import Workshop, open_workshop

from .download import PLAIN, Download, read_download
from .feedback import feedback_files, zip_beside
from .files import check_writable, replace_all
from .finding import claim_of
from .gathering import SentFile
from .gradebook import Gradebook
from .gradescope import autograde, make_autograder
from .grading import grade_all, prove
from .marks import marks_table, summary

Setting = Callable[[str], str]


def check_lone_files(download: Download, course: dict[str, Exercise]) -> None:
    for path in (path for each in download.submissions for path, _ in each.entries):
        if path.suffix == ".c" and not claim_of(
            SentFile(path, PurePosixPath(path.name), 0), course
        ):
            raise Trouble(
                f"which exercise does '{path.name}' answer? Say so with EX=, or give each "
                "student a folder"
            )


def feedback_outputs(folder: Path, submissions: Path) -> list[Path]:
    outputs = [folder, zip_beside(folder)]
    if submissions.resolve() in [path.resolve() for path in outputs]:
        raise Trouble(f"FEEDBACK={folder} would write over the submissions; choose another name")
    check_writable("FEEDBACK", folder / "feedback.txt" if folder.exists() else folder)
    check_writable("FEEDBACK", zip_beside(folder))
    return outputs


def mark_a_class(
    exercises: list[Exercise], course: dict[str, Exercise], workshop: Workshop, setting: Setting
) -> None:
    source, table = Path(setting("SUBMISSIONS")), Path(setting("CSV") or "build/marks.csv")
    feedback, export = setting("FEEDBACK"), setting("GRADEBOOK")
    check_writable("CSV", table)
    if table.resolve() in (source.resolve(), Path(export).resolve()):
        raise Trouble(f"CSV={table} would write over one of the inputs; choose another name")
    ours = [table, *(feedback_outputs(Path(feedback), source) if feedback else [])]
    download = read_download(source, workshop.root, ours)
    gradebook = (
        Gradebook(Path(export), download.platform, setting("ASSIGNMENT")) if export else None
    )
    if gradebook:
        check_writable("GRADEBOOK", gradebook.copy)
    if download.platform == PLAIN and len(exercises) > 1:
        check_lone_files(download, course)
    prove(exercises, workshop)

    print("This runs students' code with your permissions. It is not a sandbox.", flush=True)
    results = grade_all(download.submissions, exercises, course, workshop)
    files = {table: marks_table(results)}
    lines = [f"Marked {len(results)} into {table}", *summary(results), *download.notes]
    if feedback:
        files.update(feedback_files(results, download.platform, Path(feedback)))
        pack = zip_beside(Path(feedback))
        lines.append(
            f"Feedback is in {feedback}"
            + (f"; upload {pack.name} to {download.platform}" if pack in files else "")
        )
    if gradebook:
        files[gradebook.copy], report = gradebook.fill(results)
        lines += report
    replace_all(files)
    print(*(printable(line).replace("\n", "?") for line in lines), sep="\n")


def for_an_instructor(
    action: str, course: dict[str, Exercise], exercises: list[Exercise], setting: Setting
) -> None:
    if setting("CLASS"):
        raise Trouble("give CLASS for one file or SUBMISSIONS for a class, not both")
    if action == "gradescope" and not exercises:
        raise Trouble("which exercises? Say so with EX=rook,amazon")
    with open_workshop() as workshop:
        if action == "gradescope":
            prove(exercises, workshop)
            print(make_autograder(exercises, course, workshop))
        elif action == "autograde":
            autograde(
                Path(setting("SUBMISSIONS")), Path(setting("RESULTS")), exercises, course, workshop
            )
        else:
            mark_a_class(exercises or list(course.values()), course, workshop, setting)
