"""Each student's full explanations: as files in a folder, and as a zip for Canvas or Moodle."""
import io
import re
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .archives import is_archive
from .finding import C_FILE
from .grading import Result


def letter(result: Result) -> bytes:
    parts = [
        f"{result.total} of {len(result.marks)} passed.",
        *(mark.feedback(name) for name, mark in result.marks.items()),
        *result.submission.notes,
    ]
    return ("\n\n".join(parts) + "\n").encode(errors="replace")


def zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name.encode(errors="replace").decode(), data)
    return buffer.getvalue()


def in_the_form_of(name: str, text: bytes) -> bytes:
    """Canvas shows feedback under her own file's name, so under work.zip it has to be a zip."""
    if not is_archive(name):
        return text
    if name.lower().endswith(".zip"):
        return zipped({"feedback.txt": text})
    buffer, member = io.BytesIO(), tarfile.TarInfo("feedback.txt")
    member.size = len(text)
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(text))
    return buffer.getvalue()


def for_canvas(result: Result) -> Iterator[tuple[str, bytes]]:
    for path, entry in result.submission.entries:
        if C_FILE.fullmatch(entry.file) or is_archive(entry.file):
            yield path.name, in_the_form_of(entry.file, letter(result))


def for_moodle(result: Result) -> Iterator[tuple[str, bytes]]:
    """Moodle splits the folder's name at underscores, so the student's may hold none."""
    name = re.sub(r"[_/\\]|^[.~]", " ", result.submission.student).strip() or "Participant"
    yield f"{name}_{result.submission.id}_assignsubmission_file_/feedback.txt", letter(result)


def zip_beside(folder: Path) -> Path:
    return Path(f"{folder.resolve()}.zip")


def feedback_files(results: list[Result], platform: str, folder: Path) -> dict[Path, bytes]:
    files = {}
    taken: set[str] = set()
    for result in results:
        name = re.sub(r"[^\w .-]|^[.-]", "_", result.submission.label)[:60]
        while name.casefold() in taken:  # two names may differ only in what was just replaced
            name += "_"
        taken.add(name.casefold())
        files[folder / f"{name}.txt"] = letter(result)
    pack = {"Canvas": for_canvas, "Moodle": for_moodle}.get(platform)
    if pack:
        files[zip_beside(folder)] = zipped(
            {name: data for result in results for name, data in pack(result)}
        )
    return files
