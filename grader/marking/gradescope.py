"""Packs an autograder for Gradescope, and writes the results.json that it must leave."""
import json
import zipfile
from fractions import Fraction
from pathlib import Path

from checks import FAILED, PASSED
from course import SHIPPED, Exercise
from handout import copy, lay_out
from workshop import Workshop

from .download import Submission
from .files import replace_all
from .grading import Mark, Marker, tidy
from .platforms.entry import Entry
from .scheme import Scheme

PACK = Path("build/gradescope.zip")
UPLOADED_PACK = Path("/tmp/autograder.zip")  # as in run_autograder


def make_autograder(course: dict[str, Exercise], scheme: Scheme, workshop: Workshop) -> Path:
    folder, draft = workshop.root / "autograder", workshop.root / "autograder.zip"
    lay_out(folder / "project", course, workshop)
    for name in scheme.points:
        for file in course[name].hidden_files:
            copy(file, folder / "project" / SHIPPED / name / file.name)
    copy(Path("grader/marking"), folder / "project/grader/marking")
    copy(Path("grader/gradescope"), folder)
    points, is_partial = scheme
    (folder / "exercises.txt").write_text(",".join(points) + "\n")
    (folder / "points.txt").write_text(",".join(f"{name}={points[name]:.2f}"
                                                for name in points) + "\n")
    (folder / "credit.txt").write_text("partial\n" * is_partial)
    for script in "run_autograder", "setup.sh":
        (folder / script).chmod(0o755)
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))
    draft.replace(PACK)
    return PACK


def test(name: str, score: float, most: float, has_passed: bool, output: str) -> dict[str, object]:
    return {
        "name": name,
        "score": score,
        "max_score": most,
        "output": output,
        "output_format": "text",
        "status": "passed" if has_passed else "failed",
    }


def tests_for(name: str, mark: Mark) -> list[dict[str, object]]:
    """With part marks each check is a test, and the first that fails has the explanation."""
    if not mark.share or not any(mark.worth):
        return [test(name, mark.points, tidy(mark.most), mark.verdict.passed, mark.feedback(name))]
    checks, tests = mark.verdict.checks, []
    explained = next((check for check in checks if check.state == FAILED), checks[-1])
    for check, worth in zip(checks, mark.worth):
        most, has_passed = float(worth * Fraction(str(mark.most))), check.state == PASSED
        output = mark.feedback(name) if check is explained else check.state
        tests.append(test(f"{name}: {check.title}", most * has_passed, most, has_passed, output))
    return tests


def autograde(folder: Path, output: Path, marker: Marker) -> None:
    result = marker.grade(Submission("", "", entries=[(folder, Entry("", ""))]))
    tests = [each for name, mark in result.marks.items() for each in tests_for(name, mark)]
    results = {
        "tests": tests,
        "output": " ".join(result.submission.notes),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
    }
    replace_all({output: json.dumps(results, indent=1).encode()})
