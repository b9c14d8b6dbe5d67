"""Reads queens out of the program's memory. Any pointer may be NULL or wild.

The debug information says where each field and slot is, so src/queen.h may be edited.
"""
from dataclasses import dataclass
from typing import Optional

from ..objects import Objects, describe_bad_pointer
from ..shapes import Shape

SELECTORS = ("findSolution", "advance", "canAttack", "print")
FIELDS = {"vtable": 8, "neighbor": 8, "row": 4, "column": 4, "size": 4}  # with their sizes
LARGEST_SIZE = 32


@dataclass(frozen=True)
class Queen:
    address: int
    class_name: str
    vtable: int
    neighbor: int
    row: int
    column: int
    size: int


def offsets_in(struct: Shape) -> dict[str, int]:
    return {member.path: member.offset for member in struct.members}


class Memory:
    def __init__(self, objects: Objects, queen: Shape, table: Shape) -> None:
        self._objects = objects
        self._fields, self.slots = offsets_in(queen), offsets_in(table)

    @staticmethod
    def can_read(queen: Shape, table: Shape) -> bool:
        """A program may have a Queen of its own design."""
        return {*FIELDS} <= {*offsets_in(queen)} and {"name", *SELECTORS} <= {*offsets_in(table)}

    def _field(self, address: int, name: str) -> Optional[int]:
        return self._objects.number(address + self._fields[name], FIELDS[name], FIELDS[name] == 4)

    def _class_name(self, vtable: int) -> str:
        start = self._objects.number(vtable + self.slots["name"])
        if start is None:
            return f"(vtable is {describe_bad_pointer(vtable)})"
        return self._objects.text(start) or "(no name)"

    def neighbor(self, address: int) -> int:
        return self._field(address, "neighbor") or 0

    def methods(self, address: int) -> dict[str, int]:
        """The function in each of an object's four numbered slots."""
        vtable = self._field(address, "vtable")
        data = self._objects.debugger.read(vtable, max(self.slots.values()) + 8) if vtable else None
        return {name: int.from_bytes(data[self.slots[name]:][:8], "little")
                for name in SELECTORS if data}

    def queen(self, address: int) -> Optional[Queen]:
        values = [value for name in FIELDS if (value := self._field(address, name)) is not None]
        if len(values) < len(FIELDS):
            return None
        return Queen(address, self._class_name(values[0]), *values)
