"""The libraries that an exercise names in LIBRARIES, as pkg-config knows them."""
import shlex
import subprocess
from collections.abc import Sequence

from mistake import Trouble


def output_of(*command: str) -> str:
    """Raises LookupError if the command fails, or is not there."""
    try:
        return subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL).strip()
    except (OSError, subprocess.CalledProcessError):
        raise LookupError(command[0]) from None


def what_is_missing(names: Sequence[str]) -> str:
    """A sentence on how to get them, or "" if they are all here."""
    try:
        return output_of("pkg-config", "--exists", *names) if names else ""
    except LookupError:
        need = f"This exercise needs pkg-config and the library {', '.join(names)}."
    try:
        command = output_of("sh", "tools/install-command.sh", "check")
    except LookupError:
        command = ""
    return f"{need} To install them, run: {command}" if command and [*names] == ["check"] else need


def library_settings(option: str, names: Sequence[str]) -> list[str]:
    try:
        return shlex.split(output_of("pkg-config", option, *names))
    except LookupError:
        raise Trouble(what_is_missing(names) or f"pkg-config {option} has failed") from None
