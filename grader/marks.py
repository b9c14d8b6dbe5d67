"""Marks a folder of submissions into a CSV file: a row for each, and a column for each exercise."""
import csv
import io
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from course import Refusal, exercise_for, printable, workers
from judge import Verdict, judge


def as_text(name: str) -> str:
    """A spreadsheet would run =1+1 as a formula, and turn 007 into 7."""
    name = printable(name).replace("\n", "?")
    harmless = name[:1].isalpha() or (name[:1].isdigit() and name.endswith(".c"))
    return name if harmless else "'" + name


def mark(submission: Path, exercise: str, only_exercise: bool) -> Verdict:
    if submission.is_dir():
        sources = sorted(path for path in submission.rglob("*.[cC]") if path.name[0] != "."
                         and "solutions" not in path.relative_to(submission).parts)
        files = [path for path in sources if exercise_for(path) == exercise]
        if not files and only_exercise and len(sources) == 1 and not exercise_for(sources[0]):
            files = sources
    elif submission.suffix.lower() != ".c":
        return Verdict(False, "Not a .c file or a folder.")
    else:
        files = [submission] if only_exercise or exercise_for(submission) == exercise else []
    if len(files) != 1:
        return Verdict(False, f"{len(files)} files are called {exercise}.c." if files else "")
    return judge(exercise, files[0])


def row_for(submission: Path, exercises: list[str]) -> list[object]:
    verdicts = {}
    for exercise in exercises:
        try:
            verdicts[exercise] = mark(submission, exercise, len(exercises) == 1)
        except OSError as error:
            verdicts[exercise] = Verdict(False, f"Could not be graded: {error.strerror}.")
    points = [int(verdict.passed) for verdict in verdicts.values()]
    notes = [f"{exercise}: {verdict.headline or 'Missing.'}"
             for exercise, verdict in verdicts.items() if not verdict.passed]
    return [as_text(submission.name), *points, sum(points), printable(" ".join(notes))]


def mark_folder(folder: Path, exercises: list[str], output: Path) -> None:
    if not folder.is_dir():
        raise Refusal(f"SUBMISSIONS names '{folder}', but there is no such folder")
    if not os.access(output.parent, os.W_OK) or output.is_dir():
        raise Refusal(f"CSV names '{output}', which cannot be written")
    submissions = sorted(path for path in folder.iterdir() if not path.name.startswith(".")
                         and path.name != "__MACOSX" and path.resolve() != output.resolve())
    if not submissions:
        raise Refusal(f"there are no submissions in '{folder}'")
    for path in submissions:
        if len(exercises) > 1 and path.suffix == ".c" and not exercise_for(path):
            raise Refusal(f"which exercise does '{path.name}' answer? Say so with EX=, or give "
                          "each student a folder")
    print("This runs students' code with your permissions. It is not a sandbox.", flush=True)
    with ThreadPoolExecutor(workers()) as pool:
        rows = list(pool.map(lambda path: row_for(path, exercises), submissions))

    table = io.StringIO()
    csv.writer(table, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [["submission", *exercises, "total", "notes"], *rows])
    text = table.getvalue()
    draft = output.with_name(f".{output.name}.{os.getpid()}")
    try:
        # Without a byte order mark, Excel misreads any letter outside ASCII.
        draft.write_bytes(text.encode("ascii" if text.isascii() else "utf-8-sig"))
        draft.replace(output)
    finally:
        draft.unlink(missing_ok=True)
    print(printable(f"Marked {len(rows)} into {output}"))
