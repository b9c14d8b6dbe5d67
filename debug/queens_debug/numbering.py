"""Numbers the messages as the program runs, whichever command is running it.

The rule is the tracer's: a call through a pointer is a message if its function is in one of the
four slots of its first argument's vtable.
"""
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Callable, Optional

from .debugger import Debugger, Refusal, Registers, Type
from .machines import LOOK_BACK, machine_named
from .objects import Memory, Queen, describe_bad_pointer

# The whole search for N=20 takes less stack than this.
RUNAWAY_BYTES = 512 * 1024


@dataclass(frozen=True)
class Message:
    number: int
    selector: str
    receiver: int
    square: Optional[tuple[int, int]]
    entry: int  # the method's address


def as_int(register: int) -> int:
    return (register + 2**31) % 2**32 - 2**31


class Numbering:
    def __init__(self, debugger: Debugger) -> None:
        self.memory = Memory(debugger)
        machine = machine_named(debugger.machine())
        if machine is None:
            raise Refusal("Messages can be counted on x86-64 and arm64, not on "
                          f"{debugger.machine()}.")
        self.debugger = debugger
        self.on_message: Callable[[Message], bool] = lambda message: False  # True stops
        self._machine = machine
        self.start_run()

    def start_run(self) -> None:
        self.count = 0
        self.ran_away = False
        self.receivers: set[int] = set()
        self._chain: list[int] = []  # the end, then the queens that have joined
        self._types: dict[int, Type] = {}
        self._messages: dict[tuple[int, int], Message] = {}
        self._stack_start = 0

    def enter(self, function: str, entry: int, registers: Registers) -> bool:
        """Called at a function's first instruction. True stops the program."""
        if function == "main":
            self.start_run()
            return False
        site = stack_pointer, return_address = self._machine.call_site(self.debugger, registers)
        receiver = registers(self._machine.arguments[0])
        if function.endswith("Queen_init"):
            self._note_type(receiver)
        selector = self._selector(receiver, entry, return_address)
        if selector is None:
            self._messages.pop(site, None)
            return self._is_runaway(stack_pointer)

        square = None
        if selector == "canAttack":
            row, column = (as_int(registers(name)) for name in self._machine.arguments[1:])
            square = row, column
        if selector == "findSolution" and receiver not in self._chain:
            self._note_join(receiver, return_address)
        self.count += 1
        self.receivers.add(receiver)
        self._messages[site] = message = Message(self.count, selector, receiver, square, entry)
        return self.on_message(message) or self._is_runaway(stack_pointer)

    def _selector(self, receiver: int, entry: int, return_address: int) -> Optional[str]:
        slots = [name for name, method in self.memory.methods(receiver).items() if method == entry]
        code = self.debugger.read(return_address - LOOK_BACK, LOOK_BACK) if slots else None
        if not code or self._machine.is_call_by_name(code, entry - return_address):
            return None
        offset = self._machine.slot_offset(code) if len(slots) > 1 else None
        return next((name for name in slots if self.memory.slots[name] == offset), slots[0])

    def _note_join(self, receiver: int, return_address: int) -> None:
        sender, queen = self.debugger.function_at(return_address), self.memory.queen(receiver)
        if queen and sender and sender.name in ("main", "driver_chain_solve"):
            self._chain = [*(self._chain or [queen.neighbor]), receiver]

    def _note_type(self, address: int) -> None:
        """While she is made, a variable that points to her shows what struct she is."""
        self._types.pop(address, None)
        structs = [target for _, value, target in self.debugger.pointers(1, 4)
                   if value == address and self.memory.generations(target)]
        if structs:
            self._types[address] = max(structs, key=lambda each: self.memory.generations(each) or 0)

    def _is_runaway(self, stack_pointer: int) -> bool:
        """Stops once, long before the stack overflows: in a debugger that would take minutes."""
        self._stack_start = self._stack_start or stack_pointer
        if self.ran_away or self._stack_start - stack_pointer < RUNAWAY_BYTES:
            return False
        self.ran_away = True
        return True

    def open_messages(self) -> Iterator[Message]:
        """The messages that are waiting for an answer, innermost first."""
        stack = self.debugger.frames()
        frame = next(stack, None)
        for caller in stack:
            message = self._messages.get((caller.stack_pointer, caller.instruction))
            if message and frame and frame.entry == message.entry:
                yield message
            frame = caller

    def name_of(self, address: int) -> str:
        """An object outside the chain goes by her own column, with a prime."""
        queen = self.memory.queen(address)
        if queen is None:
            return describe_bad_pointer(address)
        if address in self._chain:
            column = self._chain.index(address)
            return f"Q{column}" if column > 0 else "sentinel"
        if not 1 <= queen.column <= queen.size:
            return "sentinel"
        return f"Q{queen.column}" + ("'" if queen.column < len(self._chain) else "")

    def struct_of(self, queen: Queen) -> Optional[Type]:
        """The struct that begins with her, if a variable or her class's name makes it certain."""
        struct = self._types.get(queen.address)
        if struct is None and queen.class_name.isidentifier():
            struct = self.debugger.type_named(queen.class_name)
        return struct if struct is not None and self.memory.generations(struct) else None
