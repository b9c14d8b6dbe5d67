"""Each student's full explanations: as files in a folder, and as a zip for Canvas or Moodle."""
import io
import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from .archives import is_archive
from .download import Submission
from .finding import C_FILE
from .grading import Mark, Result
from .sheet import MARKS

IN_DOUBT = "Your instructor will look at your work, so it has no mark yet."
FIRST_LINE = rf"\d+ of \d+ passed\.|{IN_DOUBT}"  # a pattern, by which an earlier letter is known


def opening(result: Result) -> str:
    if result.is_in_doubt:
        return IN_DOUBT
    passed = sum(mark.verdict.passed for mark in result.marks.values())
    is_plain = (result.total, result.most) == (passed, len(result.marks))
    mark = "" if is_plain else f" Your mark is {result.total} of {result.most}."
    return f"{passed} of {len(result.marks)} passed.{mark}"


def part_about(name: str, mark: Mark) -> str:
    return mark.feedback(name, "NOT MARKED YET" if mark.is_in_doubt else "")


def letter(result: Result, exercises: Iterable[str]) -> str:
    parts = [opening(result), *(part_about(name, result.marks[name]) for name in exercises),
             *result.submission.notes]
    return "\n\n".join(parts) + "\n"


def whole_letter(result: Result) -> bytes:
    return letter(result, result.marks).encode(errors="replace")


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name.encode(errors="replace").decode(), data)
    return buffer.getvalue()


def above_her_source(text: str, source: bytes) -> bytes:
    text = (text.replace("*/", "* /").replace("/*", "/ *")
            + "\nLine numbers count from the end of this comment.")
    comment = "/*\n" + "".join(f" * {line}".rstrip() + "\n" for line in text.split("\n")) + " */\n"
    mark = next((mark for mark in MARKS if source.startswith(mark)), b"")
    return mark + comment.encode(MARKS.get(mark, "utf-8"), "replace") + source[len(mark):]


def beside_her_archive(text: str, name: str, archive: bytes) -> bytes:
    files = {"feedback.txt": text.encode(errors="replace"), f"as-sent/{name}": archive}
    if name.lower().endswith(".zip"):
        return zipped(files)
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tarball:
        for path, data in files.items():
            member = tarfile.TarInfo(path)
            member.size = len(data)
            tarball.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def for_canvas(result: Result) -> Iterator[tuple[str, bytes]]:
    """A student sees feedback under the name of their upload, and may save it over that. So each
    holds the work too. An exercise's feedback goes with its file, or else with the first."""
    uploads = {entry.file: path for path, entry in result.submission.entries
               if (C_FILE.fullmatch(entry.file) or is_archive(entry.file)) and path.is_file()}
    exercises: dict[str, list[str]] = {}
    for name, mark in result.marks.items() if uploads else ():
        upload = mark.choice.file.name.parts[0] if mark.choice.file else ""
        exercises.setdefault(upload if upload in uploads else next(iter(uploads)), []).append(name)
    for upload, names in exercises.items():
        text, sent = letter(result, names), uploads[upload].read_bytes()
        yield uploads[upload].name, (beside_her_archive(text, upload, sent)
                                     if is_archive(upload) else above_her_source(text, sent))


def for_moodle(result: Result) -> Iterator[tuple[str, bytes]]:
    """Moodle splits the folder's name at underscores, so the student's may hold none."""
    name = re.sub(r"[_/\\]|^[.~]", " ", result.submission.student).strip() or "Participant"
    if result.submission.id:
        yield f"{name}_{result.submission.id}_assignsubmission_file_/feedback.txt", whole_letter(
            result
        )


def zip_beside(folder: Path) -> Path:
    return Path(f"{folder.resolve()}.zip")


def safe_names(students: Iterable[Submission]) -> Iterator[str]:
    taken: set[str] = set()
    for student in students:
        name = re.sub(r"[^\w .-]|^[.-]", "_", student.label)[:60]
        while name.casefold() in taken:  # two names may differ only in what was just replaced
            name += "_"
        taken.add(name.casefold())
        yield name


def letter_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.txt"


def feedback_files(results: list[Result], platform: str, folder: Path) -> dict[Path, bytes]:
    names = safe_names(result.submission for result in results)
    files = {letter_file(folder, name): whole_letter(each) for name, each in zip(names, results)}
    pack = {"Canvas": for_canvas, "Moodle": for_moodle}.get(platform)
    if pack:
        files[zip_beside(folder)] = zipped(
            {name: data for result in results for name, data in pack(result)}
        )
    return files
