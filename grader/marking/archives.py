"""Unpacks zips and tarballs, and trusts nothing in them."""
import errno
import lzma
import re
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Callable, NamedTuple, Optional

ARCHIVE = re.compile(r"(?i)\.(zip|tar|tgz|tbz2?|txz|tar\.(gz|bz2|xz))$")
# Of any other file, only the name is wanted.
WORTH_READING = re.compile(rf"(?i)\.(c|h|inc|txt)$|{ARCHIVE.pattern[4:]}")
DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, RuntimeError,
          NotImplementedError, UnicodeError)
OUR_OWN_TROUBLES = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EMFILE, errno.EFBIG)


class Unreadable(Exception):
    """The archive is damaged, or past a limit."""


@dataclass
class Allowance:
    """What may still be unpacked. It is charged before anything is written."""
    mebibytes: int
    entries: int
    used_bytes: int = 0
    used_entries: int = 0

    def charge(self, size: int) -> None:
        self.used_bytes += size
        self.used_entries += 1
        if self.used_bytes > self.mebibytes << 20:
            raise Unreadable(f"it unpacks to more than the limit of {self.mebibytes:,} MiB")
        if self.used_entries > self.entries:
            raise Unreadable(f"it holds more than the limit of {self.entries:,} entries")


class Member(NamedTuple):
    name: str
    kind: str  # "file", "folder" or "link"
    size: int
    open: Callable[[], Optional[IO[bytes]]]


def is_archive(name: str) -> bool:
    return bool(ARCHIVE.search(name))


def zip_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    name = info.filename
    if not info.flag_bits & 0x800:  # many programs write UTF-8 without saying so
        try:
            name = name.encode("cp437").decode()
        except UnicodeError:
            pass
    is_link = stat.S_ISLNK(info.external_attr >> 16)
    kind = "link" if is_link else "folder" if name.endswith(("/", "\\")) else "file"
    return Member(name, kind, info.file_size, lambda: archive.open(info))


def tar_member(archive: tarfile.TarFile, info: tarfile.TarInfo) -> Member:
    kind = "file" if info.isfile() else "folder" if info.isdir() else "link"
    return Member(info.name, kind, info.size, lambda: archive.extractfile(info))


def members(file: Path, allowance: Allowance) -> Iterator[Member]:
    if not file.name.lower().endswith(".zip") and tarfile.is_tarfile(file):
        with tarfile.open(file) as tarball:
            for info in tarball:
                allowance.charge(info.size)
                yield tar_member(tarball, info)
        return
    with zipfile.ZipFile(file) as archive:
        for entry in archive.infolist():
            allowance.charge(entry.file_size)
        yield from (zip_member(archive, entry) for entry in archive.infolist())


def extract(member: Member, folder: Path) -> str:
    """Returns why it was skipped, if it was."""
    name = member.name.replace("\\", "/")
    if name.startswith("/") or ".." in name.split("/") or re.match(r"[A-Za-z]:/", name):
        return "it would land outside its folder"
    if member.kind == "link":
        return "it is a link or a device"
    target = folder / name
    try:
        (target if member.kind == "folder" else target.parent).mkdir(parents=True, exist_ok=True)
        if member.kind == "file":
            with target.open("xb") as copy:
                source = member.open() if WORTH_READING.search(name) else None
                if source:
                    shutil.copyfileobj(source, copy)
    except (FileExistsError, NotADirectoryError):
        return "another entry has its name"
    except OSError as error:
        if error.errno not in (errno.ENAMETOOLONG, errno.EILSEQ, errno.EINVAL):
            raise
        return "no file can have that name"
    return ""


def unpack(file: Path, folder: Path, allowance: Allowance) -> list[tuple[str, str]]:
    """Returns the name of each entry that was skipped, and why."""
    folder.mkdir(parents=True)
    try:
        outcomes = [(member.name, extract(member, folder)) for member in members(file, allowance)]
    except (*DAMAGE, OSError) as error:
        if isinstance(error, OSError) and error.errno in OUR_OWN_TROUBLES:
            raise
        raise Unreadable("it is damaged, locked with a password, or not an archive") from None
    return [(name, reason) for name, reason in outcomes if reason]
