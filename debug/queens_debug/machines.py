"""What the numbering must know of each processor: registers, and the look of a call."""
import re
import struct
from typing import Callable, NamedTuple, Optional

from .debugger import Debugger, Registers

LOOK_BACK = 48  # bytes of code before a return address


class Machine(NamedTuple):
    arguments: tuple[str, str, str]
    # The caller's stack pointer and the return address, at a function's first instruction.
    call_site: Callable[[Debugger, Registers], tuple[int, int]]
    # These get the code up to the return address. The second also gets the distance to the callee.
    slot_offset: Callable[[bytes], Optional[int]]
    is_call_by_name: Callable[[bytes, int], bool]


def x86_call_site(debugger: Debugger, registers: Registers) -> tuple[int, int]:
    top = registers("rsp")
    return top + 8, int.from_bytes(debugger.read(top, 8) or b"", "little")


def x86_slot_offset(code: bytes) -> Optional[int]:
    if code[-3] == 0xFF and code[-2] & 0xF8 == 0x50:  # call *OFFSET(%register)
        return code[-1]
    register = code[-1] & 7  # call *%register, after mov OFFSET(%rax), %register
    loads = re.findall(b"[\x48\x4c]\x8b" + re.escape(bytes([0x40 | register << 3])) + b"(.)", code,
                       re.DOTALL)
    return loads[-1][0] if loads else None


def x86_is_call_by_name(code: bytes, distance: int) -> bool:
    return code[-5] == 0xE8 and int.from_bytes(code[-4:], "little", signed=True) == distance


def arm_slot_offset(code: bytes) -> Optional[int]:
    *earlier, call = (word for (word,) in struct.iter_unpack("<I", code))
    wanted = 0xF9400000 | call >> 5 & 31  # ldr REGISTER, [..., #OFFSET], before blr REGISTER
    loads = [word for word in earlier if word & 0xFFC0001F == wanted]
    return 8 * (loads[-1] >> 10 & 0xFFF) if loads else None


X86_64 = Machine(("rdi", "rsi", "rdx"), x86_call_site, x86_slot_offset, x86_is_call_by_name)
ARM64 = Machine(("x0", "x1", "x2"),
                lambda _, registers: (registers("sp"), registers("x30")),
                arm_slot_offset,
                lambda code, _: code[-1] & 0xFC == 0x94)


def machine_named(name: str) -> Optional[Machine]:
    if re.search("x86.64", name):
        return X86_64
    return ARM64 if re.search("aarch64|arm64", name) else None
