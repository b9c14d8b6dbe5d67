"""Reads queens and vtables out of the program's memory. Any pointer may be NULL or wild.

The debug information says where each field and slot is, so src/queen.h may be edited.
"""
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Optional

from .debugger import REBUILD, Debugger, Member, Refusal, Type

SELECTORS = ("findSolution", "advance", "canAttack", "print")
LARGEST_SIZE = 32
LESSON_TABLES = ("Queen_vtable", "NullPtrQueen_vtable", "Sentinel_vtable")
LESSON_FILES = ("queen.c", "queen_null.c", "sentinel.c")


@dataclass(frozen=True)
class Queen:
    address: int
    vtable: int
    class_name: str
    neighbor: int
    row: int
    column: int
    size: int


@dataclass(frozen=True)
class Slot:
    name: str
    function: str
    is_inherited: bool


def describe_bad_pointer(address: int) -> str:
    return f"wild pointer {address:#x}" if address else "NULL"


class Memory:
    def __init__(self, debugger: Debugger) -> None:
        queen, self._table_type = debugger.type_named("Queen"), debugger.type_named("QueenVTable")
        if queen is None or self._table_type is None:
            raise Refusal(f"This program has no debugging symbols. {REBUILD}")
        self._debugger = debugger
        self._fields = {member.name: member.offset for member in debugger.members(queen)}
        self.slots = {member.name: member.offset for member in debugger.members(self._table_type)}

    def _number(self, address: int, size: int) -> Optional[int]:
        data = self._debugger.read(address % 2**64, size)
        return int.from_bytes(data, "little", signed=size == 4) if data else None

    def _class_name(self, vtable: int) -> str:
        start = self._number(vtable + self.slots["name"], 8)
        if start is None:
            return f"(vtable is {describe_bad_pointer(vtable)})"
        # The longer read fails where the name is near the end of its page.
        data = self._debugger.read(start, 64) or self._debugger.read(start, -start % 4096 or 1)
        name = data.partition(b"\0")[0].decode(errors="replace") if data else "(no name)"
        return "".join(letter if letter.isprintable() else "?" for letter in name)

    def methods(self, address: int) -> dict[str, int]:
        """The function in each of an object's four numbered slots."""
        vtable = self._number(address + self._fields["vtable"], 8)
        data = self._debugger.read(vtable, max(self.slots.values()) + 8) if vtable else None
        return {
            name: int.from_bytes(data[self.slots[name]:][:8], "little")
            for name in SELECTORS
            if data
        }

    def queen(self, address: int) -> Optional[Queen]:
        pointers = [
            self._number(address + self._fields[name], 8) for name in ("vtable", "neighbor")
        ]
        numbers = [
            self._number(address + self._fields[name], 4) for name in ("row", "column", "size")
        ]
        values = [value for value in pointers + numbers if value is not None]
        if len(values) < 5:
            return None
        return Queen(address, values[0], self._class_name(values[0]), *values[1:])

    def _flattened(self, struct: Type, offset: int = 0) -> Iterator[Member]:
        """Its members, with those of a base in the base's place. A Queen's own are left out."""
        members = self._debugger.members(struct)
        if self._debugger.tag(struct) == "Queen":
            return
        for member in members:
            if member is members[0] and self._debugger.members(member.type):
                yield from self._flattened(member.type, offset + member.offset)
            else:
                yield member._replace(offset=offset + member.offset)

    def generations(self, struct: Type) -> Optional[int]:
        """0 for Queen, 1 for a struct that begins with one, and so on; None for any other type."""
        members = self._debugger.members(struct)
        if not members or self._debugger.tag(struct) == "Queen":
            return 0 if members else None
        inner = self.generations(members[0].type)
        return None if inner is None else inner + 1

    def own_fields(self, struct: Type, address: int) -> list[str]:
        return [
            f"{member.name} {self._debugger.show(member.type, address + member.offset)}"
            for member in self._flattened(struct)
        ]

    def table(self, vtable: int) -> list[Slot]:
        """Every slot, and those that a subclass adds where her table is a named variable."""
        name, struct = self._debugger.variable_at(vtable) or ("", self._table_type)
        members = list(self._flattened(struct))
        if not set(SELECTORS) <= {member.name for member in members}:
            members = self._debugger.members(self._table_type)
        slots = []
        for member in members:
            if self._debugger.is_function_pointer(member.type):
                address = self._number(vtable + member.offset, 8) or 0
                function = self._debugger.function_at(address)
                in_lesson = function is not None and function.file in LESSON_FILES
                slots.append(
                    Slot(
                        member.name,
                        function.name if function else describe_bad_pointer(address),
                        in_lesson and name not in LESSON_TABLES,
                    )
                )
        return slots
