"""Each student's full explanations: as files in a folder, and as a zip for Canvas or Moodle."""
import io
import re
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from .archives import is_archive
from .finding import C_FILE
from .grading import Result
from .sheet import MARKS


def letter(result: Result, exercises: Iterable[str]) -> str:
    passed = sum(mark.verdict.passed for mark in result.marks.values())
    is_plain = (result.total, result.most) == (passed, len(result.marks))
    parts = [
        f"{passed} of {len(result.marks)} passed."
        + f" Your mark is {result.total} of {result.most}." * (not is_plain),
        *(result.marks[name].feedback(name) for name in exercises),
        *result.submission.notes,
    ]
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
    text = (
        text.replace("*/", "* /").replace("/*", "/ *")
        + "\nLine numbers count from the end of this comment."
    )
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
    """She sees feedback under the name of her own upload, and may save it over that. So each holds
    her work too. An exercise's feedback goes with its file, or else with her first."""
    uploads = {entry.file: path for path, entry in result.submission.entries
               if (C_FILE.fullmatch(entry.file) or is_archive(entry.file)) and path.is_file()}
    exercises: dict[str, list[str]] = {}
    for name, mark in result.marks.items() if uploads else ():
        upload = mark.choice.file.name.parts[0] if mark.choice.file else ""
        exercises.setdefault(upload if upload in uploads else next(iter(uploads)), []).append(name)
    for upload, names in exercises.items():
        text, sent = letter(result, names), uploads[upload].read_bytes()
        yield uploads[upload].name, (
            beside_her_archive(text, upload, sent)
            if is_archive(upload)
            else above_her_source(text, sent)
        )


def for_moodle(result: Result) -> Iterator[tuple[str, bytes]]:
    """Moodle splits the folder's name at underscores, so the student's may hold none."""
    name = re.sub(r"[_/\\]|^[.~]", " ", result.submission.student).strip() or "Participant"
    if result.submission.id:
        yield f"{name}_{result.submission.id}_assignsubmission_file_/feedback.txt", whole_letter(
            result
        )


def zip_beside(folder: Path) -> Path:
    return Path(f"{folder.resolve()}.zip")


def safe_names(results: list[Result]) -> Iterator[tuple[str, Result]]:
    taken: set[str] = set()
    for result in results:
        name = re.sub(r"[^\w .-]|^[.-]", "_", result.submission.label)[:60]
        while name.casefold() in taken:  # two names may differ only in what was just replaced
            name += "_"
        taken.add(name.casefold())
        yield name, result


def feedback_files(results: list[Result], platform: str, folder: Path) -> dict[Path, bytes]:
    files = {folder / f"{name}.txt": whole_letter(result) for name, result in safe_names(results)}
    pack = {"Canvas": for_canvas, "Moodle": for_moodle}.get(platform)
    if pack:
        files[zip_beside(folder)] = zipped(
            {name: data for result in results for name, data in pack(result)}
        )
    return files
