"""What the commands need from a debugger."""
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Optional, Protocol

REBUILD = "Rebuild with `make clean debug`, or compile with -O0 -g3."
OPTIMISED = f"This program is optimised, so calls and `self` may be hidden. {REBUILD}"

# These files only drive the chain, so no function in them is a method.
DRIVER_FILES = ("chain.c", "fault.c", "kinds.c", "kind.c", "debug_main.c")

Type = Any  # the debugger's own object for a C type


class Refusal(Exception):
    """One line for the student, in place of a result."""


class Member(NamedTuple):
    name: str
    offset: int
    type: Type


class Function(NamedTuple):
    name: str
    file: str


class Frame(NamedTuple):
    stack_pointer: int
    instruction: int
    entry: int  # of its function; 0 if that is not known


class Registers(Protocol):
    def __call__(self, name: str) -> int: ...


class Debugger(Protocol):
    """It also calls Numbering.enter at the first instruction of each of the program's functions."""

    def machine(self) -> str:
        """The debugger's name for the processor."""

    def read(self, address: int, size: int) -> Optional[bytes]: ...

    def function_at(self, address: int) -> Optional[Function]: ...

    def type_named(self, name: str) -> Optional[Type]: ...

    def variable_at(self, address: int) -> Optional[tuple[str, Type]]:
        """The name and type of the static variable that begins there."""

    def members(self, struct: Type) -> list[Member]:
        """Empty unless it is a struct."""

    def tag(self, struct: Type) -> str: ...

    def is_function_pointer(self, candidate: Type) -> bool: ...

    def show(self, value_type: Type, address: int) -> str: ...

    def frames(self) -> Iterator[Frame]:
        """Innermost first."""

    def pointers(self, first_frame: int, frames: int) -> Iterator[tuple[str, int, Type]]:
        """The name, value and target type of each pointer variable in those frames."""

    def is_running(self) -> bool: ...

    def has_crashed(self) -> bool: ...

    def is_in_call_from_prompt(self) -> bool: ...

    def resume(self, restart: bool, quietly: bool) -> str:
        """Runs until something stops the program. If quiet, returns what it would have said."""

    def land(self) -> None:
        """Goes on from a function's first instruction until it has stored its arguments."""

    def show_frame(self) -> str: ...

    def students_breakpoints_suspended(self) -> AbstractContextManager[None]: ...

    def show_progress(self, text: str) -> None:
        """Rewrites one line on a terminal. An empty text wipes it."""
