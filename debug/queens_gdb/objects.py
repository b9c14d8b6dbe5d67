"""Reads queens out of the program's memory. Any pointer may be NULL or wild."""
from dataclasses import dataclass
from typing import Optional

import gdb

LARGEST_SIZE = 32


@dataclass(frozen=True)
class Queen:
    address: int
    class_name: str
    neighbor: int
    row: int
    column: int
    size: int

    @property
    def is_sentinel(self) -> bool:
        return self.class_name == "Sentinel"

    @property
    def name(self) -> str:
        return "sentinel" if self.is_sentinel else f"Q{self.column}"


def describe_bad_pointer(address: int) -> str:
    return f"wild pointer {address:#x}" if address else "NULL"


def read_class_name(vtable: gdb.Value) -> str:
    try:
        name = vtable["name"].string(errors="replace") if int(vtable["name"]) else "(no name)"
    except gdb.error:
        return f"(vtable is {describe_bad_pointer(int(vtable))})"
    return "".join(letter if letter.isprintable() else "?" for letter in name[:40])


def from_value(value: gdb.Value) -> Optional[Queen]:
    try:
        return Queen(int(value.address or 0), read_class_name(value["vtable"]),
                     int(value["neighbor"]), int(value["row"]), int(value["column"]),
                     int(value["size"]))
    except gdb.error:
        return None


def read(address: int) -> Optional[Queen]:
    return from_value(gdb.Value(address).cast(gdb.lookup_type("Queen").pointer()).dereference())


def name_of(address: int) -> str:
    queen = read(address)
    return queen.name if queen else describe_bad_pointer(address)


def is_queen_type(candidate: gdb.Type, or_subclass: bool = False) -> bool:
    struct = candidate.strip_typedefs()
    if struct.code != gdb.TYPE_CODE_STRUCT or not struct.fields():
        return False
    first = struct.fields()[0].type
    return struct.unqualified().tag == "Queen" or (
        or_subclass and first is not None and is_queen_type(first, True))


class Printer:
    """What `print *self` shows. `print -raw-values -- *self` still shows the struct."""

    def __init__(self, queen: Queen) -> None:
        self._queen = queen

    def to_string(self) -> str:
        queen = self._queen
        return (f"{queen.class_name} {{column {queen.column}, row {queen.row}, "
                f"neighbor {name_of(queen.neighbor)}}}")


def find_printer(value: gdb.Value) -> Optional[Printer]:
    queen = from_value(value) if is_queen_type(value.type) else None
    return Printer(queen) if queen else None
