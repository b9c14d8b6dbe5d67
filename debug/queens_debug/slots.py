"""Which slot a call has gone through, and whether it was the receiver's own."""
from typing import NamedTuple, Optional

from .code import IN_A_VARIABLE
from .objects import Object, Objects
from .shapes import Field


class Slot(NamedTuple):
    holder: Object  # a table, or the receiver itself
    field: Field
    function: int


class Slots:
    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._names: Optional[dict[int, set[str]]] = None

    def tables_of(self, owner: Object) -> list[Object]:
        links = [link for link in owner.shape.links if link.shape.parts[0].is_table]
        return list(filter(None, (self._objects.through(owner, link) for link in links)))

    def held_by(self, holder: Object) -> list[Slot]:
        return [Slot(holder, field, self._objects.number(holder.address + field.offset) or 0)
                for field in holder.shape.slots]

    def _note(self, slots: list[Slot]) -> dict[int, set[str]]:
        """The names of the slots in which each function has been seen."""
        if self._names is None:
            self._names = {}
            for region in self._objects.statics():
                table = self._objects.at(region.start, None)
                self._note(self.held_by(table) if table else [])
        for slot in slots:
            self._names.setdefault(slot.function, set()).add(slot.field.name)
        return self._names

    def taken(self, receiver: Object, function: int, offset: Optional[int]) -> Optional[Slot]:
        """It holds another function if the call has taken this one from somewhere else."""
        own = [slot for holder in [receiver, *self.tables_of(receiver)]
               for slot in self.held_by(holder)]
        names = self._note(own).get(function, set())
        slots = [slot for slot in own if slot.function == function]
        if not slots and offset != IN_A_VARIABLE:
            slots = [slot for slot in own if slot.field.name in names]
        return min(slots, key=lambda slot: slot.field.offset != offset) if slots else None
