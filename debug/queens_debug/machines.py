"""Which registers a call uses. At a function's first instruction, no debugger can tell us."""
import re
from typing import NamedTuple

from .debugger import Refusal


class Machine(NamedTuple):
    arguments: tuple[str, ...]  # for pointers and whole numbers
    result: str
    passes_large_result: bool  # its address comes before the arguments


X86_64 = Machine(("rdi", "rsi", "rdx", "rcx", "r8", "r9"), "rax", True)
ARM64 = Machine(tuple(f"x{number}" for number in range(8)), "x0", False)


def machine_named(name: str) -> Machine:
    if re.search("x86.64", name):
        return X86_64
    if re.search("aarch64|arm64", name):
        return ARM64
    raise Refusal(f"Messages can be counted on x86-64 and arm64, not on {name}.")
