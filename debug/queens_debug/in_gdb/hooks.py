"""Breakpoints that the student never sees."""
import os

import gdb

from ..numbering import Hook
from .adapter import Gdb
from .symbols import symbols_named


class GdbHook(gdb.Breakpoint):
    def __init__(self, debugger: Gdb, hook: Hook) -> None:
        name, file = hook.function[:2]
        scope = f"'{os.path.basename(file)}'::" if len(symbols_named(name)) > 1 else ""
        super().__init__(f"*(char *){scope}{name} + {hook.offset:#x}", internal=True)
        self.silent = True
        self._debugger, self._action = debugger, hook.action

    def stop(self) -> bool:
        debugger, frame = self._debugger, gdb.newest_frame()
        if gdb.selected_thread().num != 1 or debugger.is_in_call_from_prompt():
            return False
        stops = self._action(int(frame.pc()), lambda name: int(frame.read_register(name)) % 2**64)
        if stops and debugger.is_in_editor and debugger.is_travelling:
            debugger.is_landing = True
            return False
        return stops
