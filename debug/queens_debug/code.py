"""The program's functions, and what the debugger's disassembly says of each call in them."""
import re
from typing import NamedTuple, Optional

from .debugger import NO_SYMBOLS, Debugger, Function, Instruction, Refusal
from .shapes import Shape

READERS = ("scanf", "fscanf", "getchar", "getc", "fgetc", "gets", "fgets", "getline", "read")
IN_A_VARIABLE = -1


class Site(NamedTuple):
    """A call in one of the program's own functions."""

    sender: Function
    is_by_name: bool
    slot_offset: Optional[int]  # where in a struct the pointer lay, or IN_A_VARIABLE


class LibraryCall(NamedTuple):
    callee: str
    offset: int
    after: Instruction


def is_call(instruction: Instruction) -> bool:
    return bool(re.fullmatch("callq?|blr?", instruction.mnemonic))


def is_call_by_name(instruction: Instruction) -> bool:
    return is_call(instruction) and bool(re.fullmatch("0x[0-9a-f]+", instruction.operands))


def offset_in(operands: str) -> Optional[int]:
    """The 16 of 16(%rax), [rax+16] or [x0, #16]."""
    place = re.search(r"[-\w]*\(%.*\)|\[.*\]", operands)
    if place is None or re.search(r"rip\b", place[0]):
        return None
    if re.search(r"\b(rbp|r?sp|x29)\b", place[0]):
        return IN_A_VARIABLE
    number = re.search(r"\b(0x[0-9a-f]+|\d+)\b", place[0])
    return int(number[0], 0) if number else 0


def slot_offset(instructions: list[Instruction]) -> Optional[int]:
    """The last of these is a call through a pointer. Nothing else records which slot it took."""
    *earlier, call = instructions
    if not re.fullmatch(r"\*?%?\w+", call.operands):
        return offset_in(call.operands)
    register = re.compile(rf"\b{call.operands.lstrip('*%')}\b")
    for load in reversed(earlier):
        if register.search(re.sub(r"\(.*\)|\[.*\]", "", load.operands)):
            return offset_in(load.operands)
    return None


class Code:
    def __init__(self, debugger: Debugger) -> None:
        self._debugger = debugger
        self.functions = debugger.functions()
        if not self.functions:
            raise Refusal(NO_SYMBOLS)
        self._listings: dict[tuple[str, str], list[Instruction]] = {}
        self._signatures: dict[tuple[str, str], list[Shape]] = {}
        self.forget_addresses()

    def forget_addresses(self) -> None:
        self._functions_at: dict[int, Optional[Function]] = {}
        self._sites: dict[int, Optional[Site]] = {}

    def function_at(self, address: int) -> Optional[Function]:
        if address not in self._functions_at:
            self._functions_at[address] = self._debugger.function_at(address)
        return self._functions_at[address]

    def signature(self, function: Function) -> list[Shape]:
        """Its result, then its parameters."""
        if function[:2] not in self._signatures:
            self._signatures[function[:2]] = Shape(self._debugger, function.type).parts
        return self._signatures[function[:2]]

    def _listing(self, function: Function) -> list[Instruction]:
        if function[:2] not in self._listings:
            self._listings[function[:2]] = self._debugger.disassemble(function)
        return self._listings[function[:2]]

    def _read_site(self, return_address: int) -> Optional[Site]:
        sender = self.function_at(return_address - 1)
        if sender is None or not sender.is_own:
            return None
        code = [each for each in self._listing(sender)
                if sender.entry + each.offset < return_address]
        if is_call_by_name(code[-1]):
            return Site(sender, True, None)
        return Site(sender, False, slot_offset(code))

    def site_before(self, return_address: int) -> Optional[Site]:
        """None for a call from a library."""
        if return_address not in self._sites:
            self._sites[return_address] = self._read_site(return_address)
        return self._sites[return_address]

    def library_calls(self, function: Function) -> list[LibraryCall]:
        code = self._listing(function)
        return [
            LibraryCall(re.sub(r"^__(isoc\d+|libc)_|@.*", "", call.symbol), call.offset, after)
            for call, after in zip(code, code[1:]) if is_call_by_name(call)]

    def reader_in(self, function: Function) -> str:
        """The name of a function that it calls to read input, or ""."""
        callees = (call.callee for call in self.library_calls(function))
        return next((callee for callee in callees if callee in READERS), "")
