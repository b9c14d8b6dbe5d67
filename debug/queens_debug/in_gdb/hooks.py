"""Breakpoints, which the student never sees, at the start of each of the program's functions."""
import os
import re
from typing import Optional

import gdb

from ..debugger import DRIVER_FILES
from ..numbering import Numbering
from .adapter import ask_gdb, symbols_named


def program_file() -> Optional[str]:
    space = gdb.current_progspace()
    return space.filename if space else None


class Hook(gdb.Breakpoint):
    def __init__(self, numbering: Numbering, function: str, expression: str) -> None:
        # The star means the very first instruction. gdb's usual place is after the prologue, which
        # clang makes the head of findSolution's loop: it would be counted on every turn.
        super().__init__("*" + expression, internal=True)
        self.silent = True
        self.function = function
        self._numbering = numbering

    def stop(self) -> bool:
        frame = gdb.newest_frame()
        return not self._numbering.debugger.is_in_call_from_prompt() and self._numbering.enter(
            self.function, int(frame.pc()), lambda name: int(frame.read_register(name)) % 2**64)


def hook_every_function(numbering: Numbering) -> list[Hook]:
    """The vtables decide, as the program runs, which of them are methods."""
    listing = ask_gdb("with width unlimited -- info functions -q -n")
    hooks = []
    for name in sorted(set(re.findall(r"(?m)^\d+:\t.*?(\w+)\(", listing))):
        symbols = symbols_named(name)
        for symbol in symbols:
            file = os.path.basename(symbol.symtab.filename)
            is_driver = file in DRIVER_FILES and "workbench" in symbol.symtab.filename
            is_ours = symbol.is_function and symbol.symtab.objfile.filename == program_file()
            if is_ours and (name == "main" or not is_driver):
                scope = f"'{file}'::" if len(symbols) > 1 else ""
                hooks.append(Hook(numbering, name, scope + name))
    return hooks
