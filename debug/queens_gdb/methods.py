"""Finds the functions that could be methods. The vtables decide at run time which ones are."""
import functools
import linecache
import os
import re
from dataclasses import dataclass
from typing import Optional

import gdb

from . import objects

SELECTORS = ("findSolution", "advance", "canAttack", "print")
REBUILD = "Rebuild with `make clean debug`, or compile with -O0 -g3."


@dataclass(frozen=True)
class Method:
    name: str
    file: str
    expression: str  # names it even where two files have a static function of that name


def ask_gdb(command: str) -> str:
    return gdb.execute(command, to_string=True) or ""


def program_file() -> Optional[str]:
    space = gdb.current_progspace()
    return space.filename if space else None


def takes_a_queen(function: gdb.Symbol) -> bool:
    if not function.is_function or function.type is None or not function.type.fields():
        return False
    first = function.type.fields()[0].type
    pointer = first.strip_typedefs() if first is not None else None
    return pointer is not None and pointer.code == gdb.TYPE_CODE_PTR and (
        objects.is_queen_type(pointer.target(), or_subclass=True)
        or pointer.target().code == gdb.TYPE_CODE_VOID)


def discover() -> list[Method]:
    listing = ask_gdb("with width unlimited -- info functions -q -n")
    found = []
    for name in sorted(set(re.findall(r"(?m)^\d+:\t.*?(\w+)\(.*\*", listing))):
        exported = gdb.lookup_global_symbol(name)
        symbols = gdb.lookup_static_symbols(name) + ([exported] if exported else [])
        for symbol in symbols:
            if symbol.symtab.objfile.filename == program_file() and takes_a_queen(symbol):
                file = symbol.symtab.filename
                scope = f"'{os.path.basename(file)}'::" if len(symbols) > 1 else ""
                found.append(Method(name, file, scope + name))
    return found


def is_optimised(method: Method) -> bool:
    """Without optimisation, every variable stays in one place on the stack."""
    places = ask_gdb(f"info scope {method.name}")
    return bool(re.search(r"multi-location|optimized out|a variable in \$", places))


@functools.lru_cache(maxsize=None)
def is_called_by_name(function: str, return_address: int) -> bool:
    """Such a call goes through no vtable, so the tracer does not number it either."""
    start = gdb.find_pc_line(return_address - 1).pc
    if not start:
        return False
    code = gdb.selected_inferior().architecture().disassemble(start, return_address - 1)
    return f"<{function}>" in str(code[-1]["asm"])


def selector_at_call(candidates: list[str], return_address: int) -> Optional[str]:
    """One function may fill two slots. Then the sender's source line tells which was used."""
    if len(candidates) > 1:
        place = gdb.find_pc_line(return_address - 1)
        text = linecache.getline(place.symtab.fullname(), place.line) if place.symtab else ""
        candidates = [name for name in candidates if f"->{name}" in text] or candidates
    return candidates[0] if candidates else None
