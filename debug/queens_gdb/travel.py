"""Runs the program to a chosen message. Going back means running it again."""
import contextlib
from collections.abc import Iterator
from typing import Callable, Optional

import gdb

from . import pictures
from .counter import Counter, Message
from .methods import ask_gdb

NOT_RUNNING = "The program is not running; `goto-message 1` starts it."


def is_running() -> bool:
    return bool(gdb.selected_inferior().pid)


@contextlib.contextmanager
def students_breakpoints_suspended() -> Iterator[None]:
    suspended = [point for point in gdb.breakpoints() if point.visible and point.enabled]
    for point in suspended:
        point.enabled = False
    try:
        yield
    finally:
        # gdb deletes a watchpoint on a local variable when its frame goes.
        for point in filter(lambda point: point.is_valid(), suspended):
            with contextlib.suppress(gdb.error):
                point.enabled = True


class Traveller:
    def __init__(self, counter: Counter) -> None:
        self._counter = counter
        self._crashed = False
        self._runaway_reported = False
        self._quiet = False
        gdb.events.stop.connect(self._note_stop)

    def _note_stop(self, event: object) -> None:
        self._crashed = getattr(event, "stop_signal", "SIGINT") != "SIGINT"
        if not self._quiet:
            self._report_runaway()

    def _report_runaway(self) -> None:
        if self._counter.ran_away and not self._runaway_reported:
            print(f"Stopped at message #{self._counter.count}: this looks like runaway recursion. "
                  "`messages` shows who keeps asking whom.")
            gdb.execute("up-silently")  # the newest call has not stored its arguments yet
        self._runaway_reported = self._counter.ran_away

    def _resume(self, command: str, on_message: Callable[[Message], bool]) -> str:
        """Returns what gdb printed, if it was kept quiet."""
        self._counter.on_message = on_message
        try:
            if not self._quiet:
                return gdb.execute(command) or ""
            return ask_gdb(f"with print inferior-events off -- {command}")
        finally:
            self._counter.on_message = lambda message: False

    def _land(self, command: str, wanted: Callable[[Message], bool]) -> tuple[bool, str]:
        arrived: list[Message] = []

        def on_message(message: Message) -> bool:
            if wanted(message):
                arrived.append(message)
            return False

        self._counter.land_when(lambda: bool(arrived))
        try:
            said = self._resume(command, on_message)
        finally:
            self._counter.land_when(None)
        return bool(arrived) and is_running(), said

    def _show_stop(self) -> None:
        print(pictures.innermost_message(self._counter))
        print(ask_gdb("frame").removeprefix("#0").strip())

    def next(self, wanted: Callable[[Message], bool]) -> None:
        """The student's own breakpoints may stop it sooner."""
        if self._land("continue", wanted)[0]:
            self._show_stop()
        elif not is_running():
            print(f"The run ended at message #{self._counter.count}; prev-message goes back there.")

    def _travel(self, number: int) -> tuple[bool, str]:
        counter = self._counter
        can_go_on = (is_running() and counter.count < number and not self._crashed
                     and not counter.in_call_from_prompt())
        command = "continue" if can_go_on else "run"
        # Only the last step needs a landing.
        if number - 1 > (counter.count if can_go_on else 0):
            said = self._resume(command, lambda message: message.number == number - 1)
            if counter.count != number - 1 or not is_running() or self._crashed:
                return False, said
            command = "continue"
        return self._land(command, lambda message: message.number == number)

    def _travel_quietly(self, number: int) -> tuple[bool, str]:
        self._quiet = True
        try:
            with students_breakpoints_suspended():
                return self._travel(number)
        finally:
            self._quiet = False

    def goto(self, number: int) -> None:
        start: Optional[int] = self._counter.count if is_running() else None
        arrived, said = self._travel_quietly(number)
        if arrived:
            self._show_stop()
            gdb.execute("display")
        elif is_running():
            print(said.strip())
            self._report_runaway()
            print(f"The run stopped short of #{number}, with {self._counter.count} sent.")
        else:
            complaint = f"There is no message #{number}: this run sends {self._counter.count}."
            if start and self._travel_quietly(start)[0]:
                complaint += f" You are back at #{start}."
            raise gdb.GdbError(complaint)

    def previous(self) -> None:
        """After an exit or a crash, the previous message is the last one that was sent."""
        if not is_running() and self._counter.count == 0:
            raise gdb.GdbError(NOT_RUNNING)
        number = self._counter.count - (is_running() and not self._crashed)
        if number < 1:
            raise gdb.GdbError("There is no earlier message.")
        self.goto(number)
