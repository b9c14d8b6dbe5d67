"""gdb as a Debugger: the half that runs the program."""
import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

import gdb

from .symbols import GdbSymbols, ask_gdb, gdb_frames

DUMMY_FRAME: int = gdb.DUMMY_FRAME  # type: ignore[attr-defined]  # missing from the stubs


def is_optimised(function: str) -> bool:
    """Without optimisation, every variable stays in one place on the stack."""
    places = ask_gdb(f"info scope {function}")
    return bool(re.search(r"multi-location|optimized out|a variable in \$", places))


def is_driven_by_an_editor() -> bool:
    """gdb has no command that says which interpreter it was started with."""
    with contextlib.suppress(OSError):
        options = Path("/proc/self/cmdline").read_bytes().partition(b"\0--args\0")[0]
        return bool(re.search(rb"\0--?i(nterpreter)?[=\0](mi|dap)", options))
    return False


class Landing(gdb.Breakpoint):
    """Where a function has stored its arguments."""

    def __init__(self, debugger: "Gdb", function: gdb.Symbol) -> None:
        super().__init__(source=function.symtab.filename, function=function.name, internal=True)
        self.silent = not debugger.is_in_editor
        self._debugger = debugger

    def stop(self) -> bool:
        return self._debugger.is_landing


class Gdb(GdbSymbols):
    """An editor must hear of only one stop. So there, a journey does not stop at the hook that it
    was bound for, but sets `is_landing` and goes on."""

    def __init__(self) -> None:
        super().__init__()
        self.is_in_editor = is_driven_by_an_editor()
        self.is_travelling = self.is_landing = False
        self._crashed = False
        self._may_be_in_call = False
        self._shows_progress = False
        gdb.events.stop.connect(self._note_stop)
        gdb.events.inferior_call.connect(self._note_call)

    def _note_stop(self, event: object) -> None:
        self._crashed = getattr(event, "stop_signal", "SIGINT") != "SIGINT"

    def _note_call(self, event: object) -> None:
        self._may_be_in_call = True

    def process_id(self) -> int:
        return gdb.selected_inferior().pid

    def is_running(self) -> bool:
        return bool(self.process_id())

    def has_crashed(self) -> bool:
        return self._crashed

    def is_in_call_from_prompt(self) -> bool:
        if self._may_be_in_call:
            self._may_be_in_call = any(frame.type() == DUMMY_FRAME for frame in gdb_frames())
        return self._may_be_in_call

    def _run(self, command: str, quietly: bool, landings: list[gdb.Symbol]) -> str:
        points = [Landing(self, function) for function in landings]
        self.is_travelling = True
        try:
            if quietly:
                return ask_gdb(f"with print inferior-events off -- {command}")
            return gdb.execute(command) or ""
        except KeyboardInterrupt:
            return ""
        finally:
            self.is_travelling = self.is_landing = False
            for point in points:
                point.delete()

    def resume(self, restart: bool, quietly: bool) -> str:
        landings = self._functions if self.is_in_editor else []
        return self._run("run" if restart else "continue", quietly, landings)

    def land(self) -> str:
        function = gdb.newest_frame().function()
        if self.is_in_editor:
            return ""
        if function is not None and not is_optimised(function.name):
            self.is_landing = True
            self._run("continue", True, [function])
        return (ask_gdb("frame").removeprefix("#0") + ask_gdb("display")).strip()

    def leave_stopped(self) -> None:
        pass

    def say(self, text: str) -> None:
        gdb.write(f"{text}\n")
        gdb.flush()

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
