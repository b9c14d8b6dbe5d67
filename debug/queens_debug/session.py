"""All that is known of one loaded program, and what the words of a command may name."""
import re
from functools import cached_property
from typing import Optional

from .chain import pictures
from .chain.numbering import ChainNumbering, numbering_for
from .chain.queens import LARGEST_SIZE
from .chain.snapshot import Snapshot, take_snapshot
from .conversation import NO_MESSAGE
from .debugger import Debugger, Refusal
from .objects import Object, describe_bad_pointer
from .shapes import Shape
from .slots import Slot
from .travel import Traveller

NO_CHAIN = "There is no chain of queens in this program; `objects` lists what there is."


class Session:
    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self.numbering = numbering_for(debugger)
        self.chain = self.numbering if isinstance(self.numbering, ChainNumbering) else None
        self.traveller = Traveller(self.numbering)

    def snapshot(self) -> Snapshot:
        if self.chain is None:
            raise Refusal(NO_CHAIN)
        return take_snapshot(self.chain)

    def summary(self, address: int) -> Optional[str]:
        return pictures.summary(self.chain, address) if self.chain else None

    def remark(self, slot: Slot) -> str:
        return pictures.remark(self.chain, slot) if self.chain else ""

    @cached_property
    def selectors(self) -> list[str]:
        """The slots of the static variables, of all that a function takes, and of their tables."""
        code = self.numbering.code
        shapes = [part.target for function in code.functions if self.numbering.is_hooked(function)
                  for part in code.signature(function)]
        shapes += [Shape(self.debugger, each.type).item for each in self.debugger.statics()]
        shapes += [link.shape.target for shape in filter(None, shapes) for link in shape.links]
        structs = [shape for shape in shapes if shape and shape.name != "ChainKind"]
        return list(dict.fromkeys(slot.name for shape in structs for slot in shape.slots))

    def is_selector(self, word: str) -> bool:
        return word in self.selectors or any(word == each.name
                                             for each in self.numbering.code.functions)

    def receivers(self) -> list[str]:
        if self.chain is None:
            return [self.numbering.name_of(found) for found in self.numbering.receivers()]
        size = min(max((queen.size for queen in self.snapshot().queens), default=20), LARGEST_SIZE)
        return [*(f"Q{column}" for column in range(1, size + 1)), "sentinel"]

    def as_name(self, word: str) -> str:
        return re.sub(r"^[Qq]?(?=\d+'?$)", "Q", word) if self.chain else word

    def is_receiver(self, name: str) -> bool:
        """It may not have been made yet."""
        stem = re.fullmatch(r"(\w*?[^\W\d]\w*?)_?[1-9]\d*", name)
        return (name.rstrip("'") in self.receivers()
                or bool(stem and self.debugger.type_named(stem[1]) is not None))

    def object_called(self, text: str) -> Object:
        """`text` is a name, or an expression, or "" for the receiver of the innermost message."""
        numbering, name = self.numbering, self.as_name(text)
        known = {found.name: found for found in numbering.objects.named}
        if self.chain:
            queens = map(self.chain.object_for, reversed(self.snapshot().queens))
            known = {**{found.name: found for found in queens}, **known}
        if not text:
            name = next(filter(None, map(numbering.receiver_name, numbering.open_messages())), "")
        if name in known:
            return known[name]
        if not text or self.is_receiver(name) or name != text:
            trouble = f"There is no '{text}' yet." if text else NO_MESSAGE
            names = ", ".join([name for name, each in known.items()
                               if not each.shape.is_table][:24])
            raise Refusal(f"{trouble} Name one of: {names}." if names else trouble)
        return self._object_at(text)

    def _object_at(self, expression: str) -> Object:
        address, raw = self.debugger.evaluate(expression)
        self.numbering.objects.note_stack(next(self.debugger.frames()).stack_pointer)
        found = self.numbering.objects.at(address, Shape(self.debugger, raw))
        if found is None:
            what = "no struct" if self.debugger.read(address, 1) else describe_bad_pointer(address)
            raise Refusal(f"'{expression}' is {what}.")
        return found
