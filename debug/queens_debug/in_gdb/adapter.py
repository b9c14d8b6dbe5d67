"""gdb as a Debugger."""
import contextlib
import itertools
import os
import re
from collections.abc import Iterator
from typing import Optional

import gdb

from ..debugger import Frame, Function, Member

DUMMY_FRAME: int = gdb.DUMMY_FRAME  # type: ignore[attr-defined]  # missing from the stubs


def ask_gdb(command: str) -> str:
    return gdb.execute(command, to_string=True) or ""


def symbols_named(name: str) -> list[gdb.Symbol]:
    return list(filter(None, [*gdb.lookup_static_symbols(name), gdb.lookup_global_symbol(name)]))


def gdb_frames() -> Iterator[gdb.Frame]:
    with contextlib.suppress(gdb.error):
        frame: Optional[gdb.Frame] = gdb.newest_frame()
        while frame is not None:
            yield frame
            frame = frame.older()


def variables(frame: gdb.Frame) -> Iterator[gdb.Symbol]:
    with contextlib.suppress(RuntimeError):
        block: Optional[gdb.Block] = frame.block()
        while block is not None and not block.is_static and int(frame.pc()) != block.start:
            symbols: list[gdb.Symbol] = list(block)  # type: ignore[call-overload]
            yield from (symbol for symbol in symbols if symbol.is_variable or symbol.is_argument)
            block = block.superblock


def is_optimised(function: str) -> bool:
    """Without optimisation, every variable stays in one place on the stack."""
    places = ask_gdb(f"info scope {function}")
    return bool(re.search(r"multi-location|optimized out|a variable in \$", places))


class Gdb:
    def __init__(self) -> None:
        self.is_travelling = False
        self._crashed = False
        self._may_be_in_call = False
        self._shows_progress = False
        gdb.events.stop.connect(self._note_stop)
        gdb.events.inferior_call.connect(self._note_call)

    def _note_stop(self, event: object) -> None:
        self._crashed = getattr(event, "stop_signal", "SIGINT") != "SIGINT"

    def _note_call(self, event: object) -> None:
        self._may_be_in_call = True

    def machine(self) -> str:
        return gdb.selected_inferior().architecture().name()

    def read(self, address: int, size: int) -> Optional[bytes]:
        try:
            return bytes(gdb.selected_inferior().read_memory(address, size))
        except (gdb.error, OverflowError):
            return None

    def function_at(self, address: int) -> Optional[Function]:
        block = None
        with contextlib.suppress(RuntimeError, OverflowError):
            block = gdb.block_for_pc(address)
        while block is not None and block.function is None:
            block = block.superblock
        if block is None or block.function is None:
            return None
        return Function(block.function.name, os.path.basename(block.function.symtab.filename))

    def type_named(self, name: str) -> Optional[gdb.Type]:
        for spelling in name, f"struct {name}":
            with contextlib.suppress(gdb.error):
                return gdb.lookup_type(spelling)
        return None

    def variable_at(self, address: int) -> Optional[tuple[str, gdb.Type]]:
        name = ask_gdb(f"info symbol {address}").partition(" ")[0]
        for symbol in symbols_named(name):
            if symbol.type is not None and int(symbol.value().address) == address:
                return name, symbol.type
        return None

    def members(self, struct: gdb.Type) -> list[Member]:
        struct = struct.strip_typedefs()
        fields = struct.fields() if struct.code == gdb.TYPE_CODE_STRUCT else []
        return [Member(field.name or "", field.bitpos // 8, field.type)
                for field in fields if not field.bitsize]

    def tag(self, struct: gdb.Type) -> str:
        return struct.strip_typedefs().unqualified().tag or ""

    def is_function_pointer(self, candidate: gdb.Type) -> bool:
        pointer = candidate.strip_typedefs()
        return (pointer.code == gdb.TYPE_CODE_PTR
                and pointer.target().strip_typedefs().code == gdb.TYPE_CODE_FUNC)

    def show(self, value_type: gdb.Type, address: int) -> str:
        try:
            return str(gdb.Value(address).cast(value_type.pointer()).dereference())
        except gdb.error:
            return "?"

    def frames(self) -> Iterator[Frame]:
        for frame in gdb_frames():
            function = frame.function()
            yield Frame(int(frame.read_register("sp")), int(frame.pc()),
                        int(function.value().address) if function else 0)

    def pointers(self, first_frame: int, frames: int) -> Iterator[tuple[str, int, gdb.Type]]:
        for frame in itertools.islice(gdb_frames(), first_frame, first_frame + frames):
            for symbol in variables(frame):
                pointer = symbol.type.strip_typedefs() if symbol.type is not None else None
                if pointer is not None and pointer.code == gdb.TYPE_CODE_PTR:
                    with contextlib.suppress(gdb.error):
                        yield symbol.name, int(symbol.value(frame)), pointer.target()

    def is_running(self) -> bool:
        return bool(gdb.selected_inferior().pid)

    def has_crashed(self) -> bool:
        return self._crashed

    def is_in_call_from_prompt(self) -> bool:
        if self._may_be_in_call:
            self._may_be_in_call = any(frame.type() == DUMMY_FRAME for frame in gdb_frames())
        return self._may_be_in_call

    def resume(self, restart: bool, quietly: bool) -> str:
        command = "run" if restart else "continue"
        self.is_travelling = True
        try:
            if quietly:
                return ask_gdb(f"with print inferior-events off -- {command}")
            return gdb.execute(command) or ""
        except KeyboardInterrupt:
            return ""
        finally:
            self.is_travelling = False

    def land(self) -> None:
        function = gdb.newest_frame().function()
        if function is None or is_optimised(function.name):
            return
        landing = gdb.Breakpoint(
            source=function.symtab.filename, function=function.name, internal=True)
        landing.silent = True
        try:
            self.resume(restart=False, quietly=True)
        finally:
            landing.delete()

    def show_frame(self) -> str:
        return (ask_gdb("frame").removeprefix("#0") + ask_gdb("display")).strip()

    @contextlib.contextmanager
    def students_breakpoints_suspended(self) -> Iterator[None]:
        suspended = [point for point in gdb.breakpoints() if point.visible and point.enabled]
        for point in suspended:
            point.enabled = False
        try:
            yield
        finally:
            # gdb deletes a watchpoint on a local variable when its frame goes.
            for point in filter(lambda point: point.is_valid(), suspended):
                with contextlib.suppress(gdb.error):
                    point.enabled = True

    def show_progress(self, text: str) -> None:
        # gdb's own streams are being captured, and a full-screen layout must not be drawn over.
        if os.isatty(2) and (text or self._shows_progress) and "not active" in ask_gdb("info win"):
            os.write(2, f"\r{text:60}\r".encode())
        self._shows_progress = bool(text)
