"""What the commands need from a debugger."""
import enum
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Optional, Protocol

REBUILD = "Rebuild with `make clean debug`, or compile with -O0 -g3."
OPTIMISED = f"This program is optimised, so calls and `self` may be hidden. {REBUILD}"
NO_SYMBOLS = f"This program has no debugging symbols. {REBUILD}"

Type = Any  # the debugger's own object for a C type


class Refusal(Exception):
    """One line for the student, in place of a result."""


class Kind(enum.Enum):
    STRUCT = enum.auto()
    ARRAY = enum.auto()
    POINTER = enum.auto()
    FUNCTION = enum.auto()
    SIGNED = enum.auto()
    UNSIGNED = enum.auto()
    FLOAT = enum.auto()
    OTHER = enum.auto()


class Description(NamedTuple):
    kind: Kind
    name: str  # a struct's tag, or else its typedef
    size: int
    parts: list[Type]  # a pointer's target; an array's item; a function's result and parameters


class Member(NamedTuple):
    name: str
    offset: int
    type: Type


class Variable(NamedTuple):
    name: str
    address: int
    type: Type


class Function(NamedTuple):
    name: str
    file: str  # its path
    entry: int  # an address, which may be another in the next run
    type: Type
    is_own: bool  # and not a library's


class Instruction(NamedTuple):
    offset: int  # in its function
    mnemonic: str
    operands: str
    symbol: str  # what the debugger says that an address among them is


class Frame(NamedTuple):
    stack_pointer: int
    instruction: int
    entry: int  # of its function; 0 if that is not known


class Registers(Protocol):
    def __call__(self, name: str) -> int: ...


class Debugger(Protocol):
    """It also calls each of Numbering.hooks() when the program's main thread comes there."""

    is_in_editor: bool

    def machine(self) -> str:
        """The debugger's name for the processor."""

    def read(self, address: int, size: int) -> Optional[bytes]: ...

    def functions(self) -> list[Function]:
        """The program's own."""

    def function_at(self, address: int) -> Optional[Function]: ...

    def disassemble(self, function: Function) -> list[Instruction]: ...

    def types_in(self, function: Function) -> list[Type]:
        """Those of its arguments, and of its outermost variables."""

    def type_named(self, name: str) -> Optional[Type]: ...

    def describe(self, any_type: Type) -> Description:
        """Typedefs and qualifiers are seen through."""

    def members(self, struct: Type) -> list[Member]:
        """Without its bit-fields."""

    def show(self, value_type: Type, address: int) -> str: ...

    def evaluate(self, expression: str) -> tuple[int, Type]:
        """Where a pointer leads, or where a struct is, and the type of what is there."""

    def statics(self) -> list[Variable]:
        """The program's own, with those inside functions."""

    def frames(self) -> Iterator[Frame]:
        """Innermost first."""

    def caller(self) -> Optional[tuple[int, int]]:
        """The stack pointer and the instruction of the second frame."""

    def variables(self, first_frame: int, frames: int) -> Iterator[Variable]:
        """The arguments and locals of those frames."""

    def process_id(self) -> int: ...

    def is_running(self) -> bool: ...

    def has_crashed(self) -> bool: ...

    def is_in_call_from_prompt(self) -> bool: ...

    def resume(self, restart: bool, quietly: bool) -> str:
        """Runs until something stops the program. If quiet, returns what it would have said."""

    def land(self) -> str:
        """Goes on from a function's first instruction until it has stored its arguments.

        Returns what to say of that place."""

    def leave_stopped(self) -> None:
        """In place of `land`, after a stop somewhere else."""

    def students_breakpoints_suspended(self) -> AbstractContextManager[None]: ...

    def say(self, text: str) -> None:
        """At once, before the command has finished."""

    def show_progress(self, text: str) -> None:
        """Rewrites one line on a terminal. An empty text wipes it."""
