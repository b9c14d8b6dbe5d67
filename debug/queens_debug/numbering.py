"""Numbers the messages as the program runs, whichever command is running it.

The rule is the tracer's: a message is a call through a pointer to one of the program's own
functions. chain/numbering.py has what is different in a chain of queens.
"""
import itertools
import re
from collections.abc import Iterator
from functools import partial
from typing import Callable, NamedTuple, Optional

from .code import Code, Site
from .debugger import Debugger, Function, Kind, Registers
from .machines import machine_named
from .objects import Object, Objects, describe_bad_pointer
from .shapes import Shape
from .slots import Slots

# The first solution for N=20 nests fewer calls than this.
RUNAWAY_DEPTH = 12000
LARGEST_IN_REGISTERS = 16  # bytes of a result
ALLOCATORS = {"malloc": [0], "calloc": [0, 1], "realloc": [1]}  # the factors of the size


class Number(NamedTuple):
    whole: int
    part: int = 0

    def __str__(self) -> str:
        return f"#{self.whole}.{self.part}" if self.part else f"#{self.whole}"


class Call(NamedTuple):
    function: Function
    site: Optional[Site]  # None if a library makes it
    arguments: list[tuple[Shape, int]]  # the first ones, as far as each is in a register

    @property
    def pointer(self) -> int:
        return self.arguments[0][1] if self.arguments and self.arguments[0][0].target else 0


class Message(NamedTuple):
    number: Number
    call: Call
    selector: str  # the slot, or else the function
    values: tuple[int, ...]  # the other arguments, if all are whole numbers
    receiver: Optional[Object] = None
    own_method: str = ""  # "table has f", if its own slot does not hold the one that runs
    state: bytes = b""  # the numbers in its fields


class Hook(NamedTuple):
    function: Function
    offset: int
    action: Callable[[int, Registers], bool]  # gets the address; True stops the program


def as_declared(shape: Shape, register: int) -> int:
    data = register.to_bytes(8, "little")[:shape.size]
    return int.from_bytes(data, "little", signed=shape.kind is Kind.SIGNED)


class Numbering:
    def __init__(self, debugger: Debugger, code: Code) -> None:
        self.debugger, self.code = debugger, code
        self.on_message: Callable[[Message], bool] = lambda message: False  # True stops
        self._machine = machine_named(debugger.machine())
        self.start_run()

    def start_run(self) -> None:
        self.code.forget_addresses()
        self.objects = Objects(self.debugger)
        self.slots = Slots(self.objects)
        self.latest = Number(0)
        self.history: dict[Number, Message] = {}
        self.entered: dict[int, Function] = {}
        self.ran_away = False
        self._process = 0  # none, until a hook is reached
        self._has_begun = self._is_too_late = False  # main has; it had before we were there
        self._open: dict[tuple[int, int], Message] = {}
        self._stack: list[int] = []  # the stack pointer at each open call
        self._size = 0  # of the block that is being made

    def is_hooked(self, function: Function) -> bool:
        return True

    def hooks(self) -> Iterator[Hook]:
        """A function is counted at its very first instruction. The usual place for a breakpoint
        is after the prologue, which clang may make the head of a loop."""
        for function in filter(self.is_hooked, self.code.functions):
            yield Hook(function, 0, self._enter)
            for callee, before, after in self.code.library_calls(function):
                if callee in ALLOCATORS or callee == "free":
                    yield Hook(function, before, partial(self._before_the_heap_changes, callee))
                # A jump may lead to another hook, and lldb stops if two are one step apart.
                if callee in ALLOCATORS and not re.fullmatch("jmpq?|b", after.mnemonic):
                    yield Hook(function, after.offset, self._after_allocation)

    def _before_the_heap_changes(self, callee: str, address: int, registers: Registers) -> bool:
        arguments = [registers(name) for name in self._machine.arguments[:2]]
        if callee in ("free", "realloc"):
            self.objects.note_free(arguments[0])
        self._size = 1 if callee in ALLOCATORS else 0
        for factor in ALLOCATORS.get(callee, []):
            self._size *= arguments[factor]
        return False

    def _after_allocation(self, address: int, registers: Registers) -> bool:
        size, self._size = self._size, 0  # a jump may lead here too
        if size and registers(self._machine.result):
            self.objects.note_block(registers(self._machine.result), size)
        return False

    def _notice_a_new_run(self) -> None:
        if self._process != self.debugger.process_id():
            self.start_run()
            self._process = self.debugger.process_id()
            callers = itertools.islice(self.debugger.frames(), 1, None)
            self._is_too_late = any(self.function_name(each.entry) == "main" for each in callers)

    def _arguments(self, function: Function, registers: Registers) -> list[tuple[Shape, int]]:
        result, *parameters = self.code.signature(function)
        is_hidden = self._machine.passes_large_result and result.size > LARGEST_IN_REGISTERS
        arguments = []
        for shape, register in zip(parameters, self._machine.arguments[is_hidden:]):
            if not shape.target and not shape.is_whole_number:
                break
            arguments.append((shape, as_declared(shape, registers(register))))
        return arguments

    def _enter(self, entry: int, registers: Registers) -> bool:
        self._notice_a_new_run()
        function, caller = self.code.function_at(entry), self.debugger.caller()
        if function is None or self._is_too_late:
            return False
        self.entered[entry] = function
        self.objects.note_stack(caller[0] if caller else registers("sp") + 16)
        site = self.code.site_before(caller[1]) if caller else None
        if caller is None or (site is None and not self._has_begun):  # main, or a constructor
            self._has_begun = self._has_begun or function.name == "main"
            return False
        message = self.hear(Call(function, site, self._arguments(function, registers)))
        if message is None:
            self._open.pop(caller, None)
            return self._is_runaway(caller[0])
        self.latest = message.number
        self._open[caller] = self.history[message.number] = message
        return self.on_message(message) or self._is_runaway(caller[0])

    def hear(self, call: Call) -> Optional[Message]:
        """Each call of one of the program's functions comes here."""
        if call.site and call.site.is_by_name:
            return None
        earlier = self.history.get(self.latest)
        if earlier and earlier.receiver and not earlier.receiver.is_gone:
            self.objects.name_neighbors(earlier.receiver)  # the trace has shown its changes
        message = self.describe(Number(self.latest.whole + 1), call)
        for shape, pointer in call.arguments:
            found = self.objects.at(pointer, shape.target) if shape.target else None
            if found:
                self.objects.name(found)
        if message.receiver:
            self.objects.name_neighbors(message.receiver)
        return message

    def values_of(self, call: Call) -> tuple[int, ...]:
        rest = call.arguments[bool(call.pointer):]
        is_all = len(call.arguments) == len(self.code.signature(call.function)) - 1
        are_numbers = is_all and all(shape.is_whole_number for shape, _ in rest)
        return tuple(value for _, value in rest) if are_numbers else ()

    def describe(self, number: Number, call: Call) -> Message:
        message = Message(number, call, call.function.name, self.values_of(call))
        declared = call.arguments[0][0].target if call.pointer else None
        receiver = (self.objects.receiver(call.pointer, declared, call.function)
                    if declared else None)
        offset = call.site.slot_offset if call.site else None
        slot = self.slots.taken(receiver, call.function.entry, offset) if receiver else None
        message = message._replace(state=self.objects.numbers_in(receiver) if receiver else b"")
        if slot is None or (call.site is None and slot.function != call.function.entry):
            return message._replace(receiver=receiver)
        if slot.function != call.function.entry:
            holder = "field" if slot.holder is receiver else "table"
            message = message._replace(
                own_method=f"{holder} has {self.function_name(slot.function)}")
        return message._replace(receiver=receiver, selector=slot.field.name)

    def _is_runaway(self, stack_pointer: int) -> bool:
        """Stops once, long before the stack overflows: in a debugger that would take minutes."""
        while self._stack and self._stack[-1] <= stack_pointer:
            self._stack.pop()
        self._stack.append(stack_pointer)
        if self.ran_away or len(self._stack) < RUNAWAY_DEPTH:
            return False
        self.ran_away = True
        return True

    def open_messages(self) -> Iterator[Message]:
        """The messages that are waiting for an answer, innermost first."""
        stack = self.debugger.frames()
        frame = next(stack, None)
        for caller in stack:
            message = self._open.get((caller.stack_pointer, caller.instruction))
            if message and frame and frame.entry == message.call.function.entry:
                yield message
            frame = caller

    def function_name(self, address: int) -> str:
        function = self.code.function_at(address)
        return function.name if function else describe_bad_pointer(address)

    def name_of(self, found: Object) -> str:
        return self.objects.name(found)

    def receiver_name(self, message: Message) -> str:
        """It is "" if there is none."""
        return self.name_of(message.receiver) if message.receiver else ""

    def sender_name(self, message: Message, outer: Iterator[Message]) -> str:
        """`outer` are the open messages round this one, innermost first."""
        names = (self.receiver_name(each) or each.call.function.name for each in outer)
        return next(names, "main")

    def receivers(self) -> list[Object]:
        """In the order of their first messages."""
        return list(dict.fromkeys(filter(None, (each.receiver for each in self.history.values()))))
