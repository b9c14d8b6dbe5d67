"""C types as plain data. The debugger is asked about each only once."""
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Optional

from .debugger import Debugger, Kind, Type

MOST_ITEMS = 32


class Field(NamedTuple):
    path: str
    offset: int
    shape: "Shape"

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]


class Shape:
    def __init__(self, debugger: Debugger, raw: Type) -> None:
        self._debugger, self.raw = debugger, raw
        self.kind, self.name, self.size, self._parts = debugger.describe(raw)

    @cached_property
    def parts(self) -> list["Shape"]:
        return [Shape(self._debugger, part) for part in self._parts]

    @cached_property
    def target(self) -> Optional["Shape"]:
        return self.parts[0] if self.kind is Kind.POINTER else None

    @property
    def item(self) -> "Shape":
        """Itself, unless it is an array."""
        return self.parts[0].item if self.kind is Kind.ARRAY else self

    @property
    def is_whole_number(self) -> bool:
        return self.kind in (Kind.SIGNED, Kind.UNSIGNED)

    @property
    def is_slot(self) -> bool:
        return self.target is not None and self.target.kind is Kind.FUNCTION

    @cached_property
    def members(self) -> list[Field]:
        members = self._debugger.members(self.raw) if self.kind is Kind.STRUCT else []
        return [Field(name, offset, Shape(self._debugger, raw)) for name, offset, raw in members]

    @cached_property
    def ancestry(self) -> list[str]:
        """Its own name, then that of the struct that it begins with, and so on."""
        if self.kind is not Kind.STRUCT:
            return []
        return [self.name, *(self.members[0].shape.ancestry if self.members else [])]

    def _fields_at(self, path: str, offset: int) -> Iterator[Field]:
        if self.kind is Kind.ARRAY and self.parts[0].kind is Kind.POINTER:
            for index in range(min(self.size // self.item.size, MOST_ITEMS)):
                yield Field(f"{path}[{index}]", offset + index * self.item.size, self.item)
        elif self.kind is not Kind.STRUCT:
            yield Field(path, offset, self)
        for member in self.members:
            is_base = member is self.members[0] and member.shape.kind is Kind.STRUCT and not path
            inner = ".".join(filter(None, [path, "" if is_base else member.path]))
            yield from member.shape._fields_at(inner, offset + member.offset)

    @cached_property
    def fields(self) -> list[Field]:
        """All that is inside it, with a base's fields in the base's place."""
        return list(self._fields_at("", 0))

    @cached_property
    def slots(self) -> list[Field]:
        return [field for field in self.fields if field.shape.is_slot]

    @cached_property
    def links(self) -> list[Field]:
        """The fields that point to a struct."""
        return [field for field in self.fields
                if field.shape.target and field.shape.target.kind is Kind.STRUCT]

    @cached_property
    def is_table(self) -> bool:
        """It holds functions, and none of them is for itself."""
        firsts = [part for slot in self.slots for part in slot.shape.parts[0].parts[1:2]]
        return bool(self.slots) and not any(
            first.target and first.target.name in self.ancestry for first in firsts)
