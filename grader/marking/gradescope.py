"""Packs an autograder for Gradescope, and writes the results.json that it must leave."""
import json
import zipfile
from pathlib import Path

from course import Exercise
from handout import copy, lay_out
from workshop import Workshop

from .download import Submission
from .files import replace_all
from .grading import grade_one
from .platforms.entry import Entry

PACK = Path("build/gradescope.zip")


def make_autograder(
    exercises: list[Exercise], course: dict[str, Exercise], workshop: Workshop
) -> Path:
    folder, draft = workshop.root / "autograder", workshop.root / "autograder.zip"
    lay_out(folder / "project", course, workshop)
    copy(Path("grader/marking"), folder / "project/grader/marking")
    copy(Path("grader/gradescope"), folder)
    (folder / "exercises.txt").write_text(",".join(exercise.name for exercise in exercises) + "\n")
    for script in "run_autograder", "setup.sh":
        (folder / script).chmod(0o755)
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    draft.replace(PACK)
    return PACK


def autograde(
    folder: Path,
    output: Path,
    exercises: list[Exercise],
    course: dict[str, Exercise],
    workshop: Workshop,
) -> None:
    result = grade_one(
        Submission("", "", entries=[(folder, Entry("", ""))]), exercises, course, workshop
    )
    tests = [
        {
            "name": name,
            "score": int(mark.verdict.passed),
            "max_score": 1,
            "status": "passed" if mark.verdict.passed else "failed",
            "output": mark.feedback(name),
            "output_format": "text",
        }
        for name, mark in result.marks.items()
    ]
    results = {
        "tests": tests,
        "output": " ".join(result.submission.notes),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
    }
    replace_all({output: json.dumps(results, indent=1).encode()})
