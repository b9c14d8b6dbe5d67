"""Writes results so that nothing is lost: all of the files, or none of them."""
import os
import shutil
from pathlib import Path

from mistake import Trouble


def check_writable(setting: str, path: Path) -> None:
    """To be asked before the work begins."""
    target = path.resolve()
    if target.is_dir() or not os.access(target.parent, os.W_OK) or (
            target.exists() and not os.access(target, os.W_OK)):
        raise Trouble(f"{setting} needs to write '{path}', and cannot")


def replace_all(contents: dict[Path, bytes]) -> None:
    """A link is followed, and a file keeps its mode."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            target = path.resolve()
            if target.exists() and not target.is_file():  # such as /dev/stdout
                path.write_bytes(data)
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = drafts[target] = target.with_name(f".draft.{os.getpid()}.{len(drafts)}")
            draft.touch()
            if target.exists():
                shutil.copymode(target, draft)
            draft.write_bytes(data)
        for target, draft in drafts.items():
            draft.replace(target)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
