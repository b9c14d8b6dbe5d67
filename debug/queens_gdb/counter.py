"""Numbers the messages as the program runs, whichever command is running it."""
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Callable, Optional

import gdb

from . import methods

# Where a function finds its first three arguments on entry.
ARGUMENT_REGISTERS = {"i386:x86-64": ("rdi", "rsi", "rdx"), "aarch64": ("x0", "x1", "x2")}

# The whole search for N=20 takes less stack than this.
RUNAWAY_BYTES = 512 * 1024

DUMMY_FRAME: int = gdb.DUMMY_FRAME  # type: ignore[attr-defined]  # missing from the stubs


@dataclass(frozen=True)
class Message:
    number: int
    selector: str
    receiver: int
    square: Optional[tuple[int, int]]
    entry: int  # the method's address


def frames() -> Iterator[gdb.Frame]:
    frame: Optional[gdb.Frame] = gdb.newest_frame()
    while frame is not None:
        yield frame
        try:
            frame = frame.older()
        except gdb.error:
            return


def call_site(caller: gdb.Frame) -> tuple[int, int]:
    """No two open calls share a stack pointer and a return address."""
    return int(caller.read_register("sp")), int(caller.pc())


def read_slots(receiver: int) -> tuple[int, ...]:
    memory = gdb.selected_inferior()
    try:
        (vtable,) = struct.unpack("Q", memory.read_memory(receiver, 8))
        return struct.unpack("5Q", memory.read_memory(vtable, 40))[1:]
    except (gdb.error, OverflowError):
        return ()


def read_int(frame: gdb.Frame, register: str) -> int:
    return (int(frame.read_register(register)) + 2**31) % 2**32 - 2**31


class Hook(gdb.Breakpoint):
    """A breakpoint that the student never sees."""

    def __init__(self, should_stop: Callable[[], bool], **place: str) -> None:
        super().__init__(internal=True, **place)  # type: ignore[call-overload]
        self.silent = True
        self._should_stop = should_stop

    def stop(self) -> bool:
        return self._should_stop()


class Counter:
    def __init__(self) -> None:
        self.trouble: Optional[str] = None  # why messages cannot be counted
        self.on_message: Callable[[Message], bool] = lambda message: False  # True stops
        self.methods: list[methods.Method] = []
        self._hooks: list[Hook] = []
        self._landings: list[Hook] = []
        self._has_arrived: Callable[[], bool] = lambda: False
        self._registers = ("", "", "")
        self._may_be_in_call = False
        self._start_run(0)
        gdb.events.inferior_call.connect(self._note_call)
        gdb.events.cont.connect(lambda event: self._follow_restart())

    def _start_run(self, pid: int) -> None:
        self._pid = pid
        self.count = 0
        self.receivers: set[int] = set()
        self.ran_away = False
        self._messages: dict[tuple[int, int], Message] = {}
        self._stack_start = 0
        methods.is_called_by_name.cache_clear()

    def _follow_restart(self) -> None:
        pid = gdb.selected_inferior().pid
        if pid not in (0, self._pid):
            self._start_run(pid)

    def attach(self) -> None:
        """Hooks every method of the program that gdb has loaded."""
        for hook in self._hooks + self._landings:
            hook.delete()
        self._hooks, self._landings = [], []
        self.methods = methods.discover()
        machine = gdb.selected_inferior().architecture().name()
        if not self.methods or gdb.lookup_static_symbol("Queen", gdb.SYMBOL_STRUCT_DOMAIN) is None:
            self.trouble = f"This program has no debugging symbols. {methods.REBUILD}"
        elif machine not in ARGUMENT_REGISTERS:
            self.trouble = f"Messages can be counted on x86-64 and aarch64, not on {machine}."
        else:
            self.trouble = None
            self._registers = ARGUMENT_REGISTERS[machine]
            self._hooks = [self._hook(method) for method in self.methods]
            self._landings = [
                Hook(lambda: self._has_arrived(), source=method.file, function=method.name)
                for method in self.methods]
            self.land_when(None)

    def land_when(self, has_arrived: Optional[Callable[[], bool]]) -> None:
        """A message is counted before its method has stored the arguments. This stops the program
        just after. It doubles the cost of each message, so turn it off again with None."""
        self._has_arrived = has_arrived or self._has_arrived
        for landing in self._landings:
            landing.enabled = has_arrived is not None

    def _hook(self, method: methods.Method) -> Hook:
        # The star means the very first instruction. gdb's usual place is after the prologue, which
        # clang makes the head of findSolution's loop: it would be counted on every turn.
        return Hook(lambda: self._enter(method), spec="*" + method.expression)

    def _note_call(self, event: object) -> None:
        self._may_be_in_call = True

    def in_call_from_prompt(self) -> bool:
        if self._may_be_in_call:
            self._may_be_in_call = any(frame.type() == DUMMY_FRAME for frame in frames())
        return self._may_be_in_call

    def _enter(self, method: methods.Method) -> bool:
        frame = gdb.newest_frame()
        caller = frame.older()
        if caller is None or self.in_call_from_prompt():
            return False
        site = stack_pointer, return_address = call_site(caller)
        receiver = int(frame.read_register(self._registers[0])) % 2**64
        entry = int(frame.pc())

        # A call to "super" reaches a function that is in no slot of the receiver's own vtable.
        slots = [name for name, slot in zip(methods.SELECTORS, read_slots(receiver))
                 if slot == entry]
        selector = methods.selector_at_call(slots, return_address)
        if selector is None or methods.is_called_by_name(method.name, return_address):
            self._messages.pop(site, None)
            return self._is_runaway(stack_pointer)

        square = None
        if selector == "canAttack":
            square = read_int(frame, self._registers[1]), read_int(frame, self._registers[2])
        self.count += 1
        self.receivers.add(receiver)
        self._messages[site] = message = Message(self.count, selector, receiver, square, entry)
        return self.on_message(message) or self._is_runaway(stack_pointer)

    def _is_runaway(self, stack_pointer: int) -> bool:
        """Stops once, long before the stack overflows: under gdb that would take minutes."""
        self._stack_start = self._stack_start or stack_pointer
        if self.ran_away or self._stack_start - stack_pointer < RUNAWAY_BYTES:
            return False
        self.ran_away = True
        return True

    def open_messages(self) -> Iterator[Message]:
        """The messages that are waiting for an answer, innermost first."""
        stack = frames()
        frame = next(stack)
        for caller in stack:
            message = self._messages.get(call_site(caller))
            function = frame.function() if message else None
            if message and function and int(function.value().address) == message.entry:
                yield message
            frame = caller
