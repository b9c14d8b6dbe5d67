"""Reads an object file's names from what nm prints, on Linux or on a Mac."""
import re
from pathlib import Path

MACH_O = b"\xcf\xfa\xed\xfe"  # how a Mac's object file begins


def command_to_list(object_file: Path) -> list[str]:
    """A Mac's nm has one letter, S, for constants and for variables. -m shows their sections."""
    is_for_a_mac = object_file.is_file() and object_file.read_bytes().startswith(MACH_O)
    return ["nm", *(["-m"] if is_for_a_mac else []), str(object_file)]


def has_a_main(listing: str) -> bool:
    names = "_?main|__main_argc_argv"
    return bool(re.search(rf"(?m) (T|\(__TEXT,__text\) external) ({names})$", listing))


def variables_in(listing: str) -> list[str]:
    """A static variable inside a function is count.0 to gcc, and function.count to clang."""
    names = re.findall(r"(?m) [bBdDsS] _?([\w.]+)$", listing)
    names += re.findall(r"(?m) \(__DATA,__(?:data|bss|common)\) .* _([\w.]+)$", listing)
    return [re.sub(r"\.\d+$", "", name).rpartition(".")[2] for name in names]
