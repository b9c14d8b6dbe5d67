"""`make grade SUBMISSIONS=` and `make gradescope`: read, grade, write, report."""
import contextlib
import shutil
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Callable, NamedTuple

from course import Exercise
from handout import CARRIED
from mistake import Trouble, printable
from workshop import Workshop, open_workshop

from .confinement.choice import FOR_A_CLASS, IN_A_CONTAINER, Means, NoMeans, open_confinement
from .download import PLAIN, Download, Submission, read_download
from .feedback import feedback_files, letter_file, safe_names, zip_beside
from .files import replace_all
from .finding import claim_of
from .gathering import SentFile
from .gradebook import Gradebook, marked_copy_of
from .gradescope import UPLOADED_PACK, autograde, make_autograder
from .grading import Marker, Result
from .marks import marks_table, summary
from .outputs import MARKED, Outputs, one_marking_at_a_time
from .scheme import Override, Scheme, read_overrides, read_scheme
from .staging import put

Setting = Callable[[str], str]

INPUTS = ("SUBMISSIONS", "GRADEBOOK", "OVERRIDES")


class Request(NamedTuple):
    exercises: list[Exercise]
    course: dict[str, Exercise]
    scheme: Scheme
    workshop: Workshop
    setting: Setting

    @contextlib.contextmanager
    def marker(self, means: Means, private: list[Path]) -> Iterator[Marker]:
        """Proves the confinement and the answers first."""
        means = [] if self.setting("UNCONFINED") == "1" else means
        with open_confinement(means, self.exercises, self.course, self.workshop, private) as found:
            yield Marker(found.exercises, self.course, found.workshop, self.workshop.root,
                         self.scheme, found.name)


def check_lone_files(download: Download, course: dict[str, Exercise]) -> None:
    for path in (path for each in download.submissions for path, _ in each.entries):
        if path.suffix == ".c" and not claim_of(SentFile(path, PurePosixPath(path.name)), course):
            raise Trouble(
                f"which exercise does '{path.name}' answer? Say so with EX=, or give each "
                "student a folder")


def outputs_for(request: Request, table: Path) -> Outputs:
    named = {name: Path(request.setting(name)) for name in INPUTS if request.setting(name)}
    courses = [path for each in request.course.values() for path in (each.folder, each.answer)]
    outputs = Outputs(named, [*courses, *map(Path, CARRIED)])
    outputs.add_marks(table)
    if "GRADEBOOK" in named:
        outputs.add_gradebook(marked_copy_of(named["GRADEBOOK"]))
    if request.setting("FEEDBACK"):
        outputs.add_feedback(Path(request.setting("FEEDBACK")))
    return outputs


def what_to_upload(platform: str, pack: Path) -> str:
    if platform == "Moodle":
        return (f"; upload the worksheet to Moodle first, and {pack.name} after it. In the other "
                "order, Moodle skips the marks.")
    return f"; upload {pack.name} to {platform}"


def keep_marked_files(results: list[Result], scratch: Path) -> None:
    (scratch / "marked").mkdir()
    for student, result in zip(safe_names(each.submission for each in results), results):
        for exercise, mark in result.marks.items():
            for name, text in mark.files.items():
                put(text, scratch / "marked" / student / exercise / name)
    shutil.rmtree(MARKED, ignore_errors=True)
    (scratch / "marked").rename(MARKED)


def for_each_student(results: list[Result], students: list[list[Submission]],
                     overrides: dict[tuple[str, str], Override]) -> list[Result]:
    return [Result(student, {name: mark._replace(override=overrides.get((student.label, name)))
                             for name, mark in result.marks.items()}, result.sent_something)
            for result, members in zip(results, students) for student in members]


def mark_a_class(request: Request) -> None:
    setting, scratch = request.setting, request.workshop.root
    source, table = Path(setting("SUBMISSIONS")), Path(setting("CSV") or "build/marks.csv")
    feedback, export, decisions = setting("FEEDBACK"), setting("GRADEBOOK"), setting("OVERRIDES")
    outputs = outputs_for(request, table)
    private = [each.home / name for each in request.course.values()
               for name in (each.name, "solutions")]
    download = read_download(source, scratch, outputs.not_submissions, private)
    submissions = download.submissions
    gradebook = (Gradebook(Path(export), download.platform, setting("ASSIGNMENT"))
                 if export else None)
    students = gradebook.students_in(submissions) if gradebook else [[each] for each in submissions]
    everyone = [student for members in students for student in members]
    overrides = read_overrides(Path(decisions), everyone, request.scheme) if decisions else {}
    for name in safe_names(everyone) if feedback else ():
        outputs.add_letter(letter_file(Path(feedback), name))
    if download.platform == PLAIN and len(request.exercises) > 1:
        check_lone_files(download, request.course)

    with request.marker(FOR_A_CLASS, [source, Path.home()]) as marker:
        print(f"Each submission is confined, by {marker.means}." if marker.means else
              "UNCONFINED=1: students' code runs with your permissions.", flush=True)
        graded = marker.grade_all(submissions)
    results = for_each_student(graded, students, overrides)
    files = {table: marks_table(results)}
    lines = [f"Marked {len(results)} into {table}", *summary(results), *download.notes,
             f"The files that were marked are in {MARKED}"]
    if feedback:
        files.update(feedback_files(results, download.platform, Path(feedback)))
        pack = zip_beside(Path(feedback))
        advice = what_to_upload(download.platform, pack) if pack in files else ""
        lines.append(f"Feedback is in {feedback}{advice}")
    elif any(each.comment for each in overrides.values()):
        lines.append("Your comments reach the students only with FEEDBACK=.")
    if gradebook:
        files[gradebook.copy], report = gradebook.fill(results)
        lines += report
    outputs.keep_from_make_clean()
    replace_all(files)
    keep_marked_files(graded, scratch)
    print(*(printable(line).replace("\n", "?") for line in lines), sep="\n")


def pack_for_gradescope(request: Request) -> None:
    """No student's code runs here. If it can be done, the answers are proved confined."""
    try:
        with request.marker(FOR_A_CLASS, []):
            pass
    except NoMeans:
        with request.marker([], []):
            pass
    print(make_autograder(request.course, request.scheme, request.workshop))


def mark_on_gradescope(request: Request) -> None:
    results = Path(request.setting("RESULTS"))
    with request.marker(IN_A_CONTAINER, [UPLOADED_PACK, results.parent]) as marker:
        autograde(Path(request.setting("SUBMISSIONS")), results, marker)


def for_an_instructor(action: str, course: dict[str, Exercise], exercises: list[Exercise],
                      setting: Setting) -> None:
    if setting("CLASS"):
        raise Trouble("give CLASS for one file or SUBMISSIONS for a class, not both")
    if action == "gradescope" and not exercises:
        raise Trouble("which exercises? Say so with EX=rook,amazon")
    if action == "gradescope" and setting("OVERRIDES"):
        raise Trouble("an autograder cannot take OVERRIDES; change such a mark on Gradescope")
    if setting("ASSIGNMENT") and not setting("GRADEBOOK"):
        raise Trouble("ASSIGNMENT chooses a column of the gradebook; name that file in GRADEBOOK=")
    if setting("UNCONFINED") not in ("", "0", "1"):
        raise Trouble(f"UNCONFINED is 1, or is left out; it cannot be '{setting('UNCONFINED')}'")
    exercises = exercises or list(course.values())
    scheme = read_scheme(exercises, setting("POINTS"), setting("CREDIT"))
    with open_workshop() as workshop:
        request = Request(exercises, course, scheme, workshop, setting)
        if action == "gradescope":
            pack_for_gradescope(request)
        elif action == "autograde":
            mark_on_gradescope(request)
        else:
            with one_marking_at_a_time():
                mark_a_class(request)
