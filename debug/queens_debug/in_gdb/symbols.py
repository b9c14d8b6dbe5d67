"""The half of the Debugger that looks at gdb's program and changes nothing."""
import contextlib
import itertools
import re
from collections.abc import Iterator
from typing import Optional

import gdb

from ..debugger import Description, Frame, Function, Instruction, Kind, Member, Refusal, Variable

KINDS = {gdb.TYPE_CODE_STRUCT: Kind.STRUCT, gdb.TYPE_CODE_ARRAY: Kind.ARRAY,
         gdb.TYPE_CODE_PTR: Kind.POINTER, gdb.TYPE_CODE_FUNC: Kind.FUNCTION,
         gdb.TYPE_CODE_FLT: Kind.FLOAT, gdb.TYPE_CODE_BOOL: Kind.UNSIGNED,
         gdb.TYPE_CODE_INT: Kind.SIGNED, gdb.TYPE_CODE_CHAR: Kind.SIGNED,
         gdb.TYPE_CODE_ENUM: Kind.SIGNED}


def ask_gdb(command: str) -> str:
    return gdb.execute(command, to_string=True) or ""


def program_file() -> Optional[str]:
    space = gdb.current_progspace()
    return space.filename if space else None


def symbols_named(name: str) -> list[gdb.Symbol]:
    return list(filter(None, [*gdb.lookup_static_symbols(name), gdb.lookup_global_symbol(name)]))


def gdb_frames() -> Iterator[gdb.Frame]:
    with contextlib.suppress(gdb.error):
        frame: Optional[gdb.Frame] = gdb.newest_frame()
        while frame is not None:
            yield frame
            frame = frame.older()


def symbols_in(block: Optional[gdb.Block]) -> list[gdb.Symbol]:
    return [*block] if block else []  # type: ignore[misc]


def locals_of(frame: gdb.Frame) -> Iterator[gdb.Symbol]:
    with contextlib.suppress(RuntimeError):
        block: Optional[gdb.Block] = frame.block()
        while block is not None and not block.is_static and int(frame.pc()) != block.start:
            yield from (each for each in symbols_in(block) if each.is_variable or each.is_argument)
            block = block.superblock


def block_at(address: int) -> Optional[gdb.Block]:
    """That of a whole function."""
    block = None
    with contextlib.suppress(RuntimeError, OverflowError):
        block = gdb.block_for_pc(address)
    while block is not None and block.function is None:
        block = block.superblock
    return block


def as_function(symbol: gdb.Symbol) -> Function:
    return Function(symbol.name, symbol.symtab.filename, int(symbol.value().address), symbol.type,
                    symbol.symtab.objfile.filename == program_file())


class GdbSymbols:
    def __init__(self) -> None:
        self._functions: list[gdb.Symbol] = []

    def machine(self) -> str:
        return gdb.selected_inferior().architecture().name()

    def read(self, address: int, size: int) -> Optional[bytes]:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError):
            return None

    def functions(self) -> list[Function]:
        listing = ask_gdb("with width unlimited -- info functions -q -n")
        names = sorted(set(re.findall(r"(?m)^\d+:\t.*?(\w+)\(", listing)))
        self._functions = [symbol for name in names for symbol in symbols_named(name)
                           if symbol.is_function and as_function(symbol).is_own]
        return [*map(as_function, self._functions)]

    def function_at(self, address: int) -> Optional[Function]:
        block = block_at(address)
        return as_function(block.function) if block and block.function else None

    def disassemble(self, function: Function) -> list[Instruction]:
        block = block_at(function.entry)
        architecture = gdb.selected_inferior().architecture()
        instructions = []
        for line in architecture.disassemble(block.start, block.end - 1) if block else []:
            text, _, symbol = str(line["asm"]).removesuffix(">").partition("<")
            text = re.sub(r"^(notrack|bnd) |(# |//).*", "", text)
            mnemonic, _, operands = " ".join(text.split()).partition(" ")
            offset = int(str(line["addr"])) - function.entry
            instructions.append(Instruction(offset, mnemonic, operands, symbol))
        return instructions

    def types_in(self, function: Function) -> list[gdb.Type]:
        symbols = symbols_in(block_at(function.entry))
        return [each.type for each in symbols if each.type and not each.is_function]

    def type_named(self, name: str) -> Optional[gdb.Type]:
        for spelling in name, f"struct {name}":
            with contextlib.suppress(gdb.error):
                return gdb.lookup_type(spelling)
        return None

    def describe(self, any_type: gdb.Type) -> Description:
        plain = any_type.strip_typedefs().unqualified()
        kind = KINDS.get(plain.code, Kind.OTHER)
        while any_type.code == gdb.TYPE_CODE_TYPEDEF and any_type.target().name:
            any_type = any_type.target()
        if kind is Kind.SIGNED and "unsigned" in (plain.name or ""):
            kind = Kind.UNSIGNED
        parts = [plain.target()] if kind in (Kind.ARRAY, Kind.POINTER, Kind.FUNCTION) else []
        if kind is Kind.FUNCTION:
            parts += [field.type for field in plain.fields()]
        return Description(kind, plain.name or any_type.name or "", plain.sizeof, parts)

    def members(self, struct: gdb.Type) -> list[Member]:
        return [Member(field.name or "", field.bitpos // 8, field.type)
                for field in struct.strip_typedefs().fields() if not field.bitsize]

    def show(self, value_type: gdb.Type, address: int) -> str:
        try:
            return str(gdb.Value(address).cast(value_type.pointer()).dereference())
        except gdb.error:
            return "?"

    def evaluate(self, expression: str) -> tuple[int, gdb.Type]:
        value = gdb.parse_and_eval(expression)
        plain = value.type.strip_typedefs()
        if plain.code == gdb.TYPE_CODE_PTR:
            return int(value), plain.target()
        if value.address is None:
            raise Refusal(f"'{expression}' is no struct, and no pointer.")
        return int(value.address), value.type

    def statics(self) -> list[Variable]:
        files = {symbol.symtab.filename: symbol.symtab for symbol in self._functions}.values()
        blocks = [
            *(file.global_block() for file in files), *(file.static_block() for file in files),
            *(block_at(int(symbol.value().address)) for symbol in self._functions)]
        return [Variable(symbol.name, int(symbol.value().address), symbol.type)
                for block in blocks for symbol in symbols_in(block)
                if symbol.addr_class == gdb.SYMBOL_LOC_STATIC]

    def frames(self) -> Iterator[Frame]:
        for frame in gdb_frames():
            function = frame.function()
            yield Frame(int(frame.read_register("sp")), int(frame.pc()),
                        int(function.value().address) if function else 0)

    def caller(self) -> Optional[tuple[int, int]]:
        frame = gdb.newest_frame().older()
        return (int(frame.read_register("sp")), int(frame.pc())) if frame else None

    def variables(self, first_frame: int, frames: int) -> Iterator[Variable]:
        for frame in itertools.islice(gdb_frames(), first_frame, first_frame + frames):
            for symbol in locals_of(frame):
                with contextlib.suppress(gdb.error):
                    address = symbol.value(frame).address
                    if address is not None:
                        yield Variable(symbol.name, int(address), symbol.type)
