"""In a chain, a call through a pointer has a whole number only if its function is in one of the
four slots of its first argument's vtable. Any other is #4.1, #4.2 and so on."""
import os
from collections.abc import Iterator
from typing import Optional

from ..code import Code
from ..debugger import Debugger, Function
from ..numbering import Call, Message, Number, Numbering
from ..objects import Object, describe_bad_pointer
from ..shapes import Field, Shape
from .queens import Memory, Queen

# These files only drive the chain, so no function in them is a method.
DRIVER_FILES = ("chain.c", "fault.c", "kinds.c", "kind.c", "debug_main.c")
BUILT_AS_A_PROGRAM = "watch__whole_program"  # as in workbench/builder/for_program.c


def is_driver(function: Function) -> bool:
    return os.path.basename(function.file) in DRIVER_FILES and "workbench" in function.file


class ChainNumbering(Numbering):
    """Queens in a student's program have their usual names, but the numbers of any program."""

    def __init__(self, debugger: Debugger, code: Code, queen: Shape, table: Shape) -> None:
        self._queen_shape, self._table_shape = queen, table
        folders = {each.name: os.path.dirname(each.file) for each in code.functions}
        is_lesson = (folders.get("main") == folders.get("Queen_init")
                     and debugger.type_named(BUILT_AS_A_PROGRAM) is None)
        self._is_ours = is_lesson or any(map(is_driver, code.functions))
        super().__init__(debugger, code)

    def start_run(self) -> None:
        super().start_run()
        self.memory = Memory(self.objects, self._queen_shape, self._table_shape)
        self.queens: dict[int, None] = {}  # who have had a message, in order
        self._chain: list[int] = []  # the end, then the queens that have joined
        self._shapes: dict[int, Shape] = {}

    def is_hooked(self, function: Function) -> bool:
        return function.name == "main" or not is_driver(function)

    def hear(self, call: Call) -> Optional[Message]:
        if call.function.name.endswith("Queen_init"):
            self._note_shape(call.pointer)
        if call.site and call.site.is_by_name:
            return None
        is_from_main = call.site and (call.site.sender.name == "main"
                                      or is_driver(call.site.sender))
        selector = self._selector(call)
        if selector == "findSolution" and is_from_main and call.pointer not in self._chain:
            self._chain = [*(self._chain or [self.memory.neighbor(call.pointer)]), call.pointer]
        if selector:
            self.queens[call.pointer] = None
            return Message(Number(self.latest.whole + 1), call, selector, self.values_of(call))
        if not self._is_ours:
            return super().hear(call)
        if is_from_main or self._is_in_chain_end():
            return None
        return self.describe(Number(self.latest.whole, self.latest.part + 1), call)

    def _selector(self, call: Call) -> str:
        methods = self.memory.methods(call.pointer) if call.site and call.pointer else {}
        slots = [name for name, method in methods.items() if method == call.function.entry]
        offset = call.site and call.site.slot_offset
        return min(slots, key=lambda name: self.memory.slots[name] != offset, default="")

    def _is_in_chain_end(self) -> bool:
        """The trace begins with what that returns."""
        frames = self.debugger.frames() if self.latest.whole == 0 else iter([])
        return any(self.function_name(frame.entry) == "chain_end" for frame in frames)

    def _note_shape(self, address: int) -> None:
        """While she is made, a variable that points to her shows what struct she is."""
        self._shapes.pop(address, None)
        pointers = [(Shape(self.debugger, each.type).target, each.address)
                    for each in self.debugger.variables(1, 4)]
        shapes = [
            target for target, place in pointers
            if target and "Queen" in target.ancestry and self.objects.number(place) == address]
        if shapes:
            self._shapes[address] = max(shapes, key=lambda shape: len(shape.ancestry))

    def object_for(self, queen: Queen) -> Object:
        """Her struct is the largest that a variable, her block or her class's name shows."""
        found = self.objects.at(queen.address, self._queen_shape)
        named = (self.debugger.type_named(queen.class_name)
                 if queen.class_name.isidentifier() else None)
        shapes = [
            self._queen_shape, found.shape if found and found.address == queen.address else None,
            self._shapes.get(queen.address),
            Shape(self.debugger, named) if named is not None else None]
        fitting = [shape for shape in shapes if shape and "Queen" in shape.ancestry]
        return Object(queen.address, max(fitting, key=lambda shape: len(shape.ancestry)),
                      self.queens_name(queen.address), is_gone=bool(found and found.is_gone))

    def own_members(self, queen: Queen) -> list[Field]:
        """Those that her struct and its bases add to a Queen's."""
        shape, members = self.object_for(queen).shape, list[Field]()
        while shape.name != "Queen":
            shape, members = shape.members[0].shape, shape.members[1:] + members
        return members

    def queens_name(self, address: int) -> str:
        """An object outside the chain goes by her own column, with a prime."""
        if address and address in self._chain:
            column = self._chain.index(address)
            return f"Q{column}" if column > 0 else "sentinel"
        queen = self.memory.queen(address)
        if queen is None:
            return describe_bad_pointer(address)
        if not 1 <= queen.column <= queen.size:
            is_stranger = not self._is_ours and queen.class_name != "Sentinel"
            return queen.class_name if is_stranger else "sentinel"
        return f"Q{queen.column}" + ("'" if queen.column < len(self._chain) else "")

    def name_of(self, found: Object) -> str:
        """In a student's program, a queen may be called on before she has a vtable."""
        has_vtable = any(map(self.code.function_at, self.memory.methods(found.address).values()))
        is_known = self._is_ours or has_vtable or found.address in {*self.queens, *self._chain}
        is_queen = is_known and "Queen" in found.shape.ancestry
        return self.queens_name(found.address) if is_queen else super().name_of(found)

    def receiver_name(self, message: Message) -> str:
        if message.call.pointer in self.queens:
            return self.queens_name(message.call.pointer)
        return super().receiver_name(message)

    def sender_name(self, message: Message, outer: Iterator[Message]) -> str:
        if not self._is_ours:
            return super().sender_name(message, outer)
        counted = (each for each in outer if message.number.part or not each.number.part)
        return next(filter(None, map(self.receiver_name, counted)), "main")

    def receivers(self) -> list[Object]:
        queens = filter(None, map(self.memory.queen, self.queens))
        others = [each for each in super().receivers() if each.address not in self.queens]
        return [*map(self.object_for, queens), *others]


def numbering_for(debugger: Debugger) -> Numbering:
    code = Code(debugger)
    types = [debugger.type_named(name) for name in ("Queen", "QueenVTable")]
    shapes = [Shape(debugger, each) for each in types if each is not None]
    if len(shapes) == 2 and Memory.can_read(*shapes):
        return ChainNumbering(debugger, code, *shapes)
    return Numbering(debugger, code)
