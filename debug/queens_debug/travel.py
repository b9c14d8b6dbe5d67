"""Runs the program to a chosen message. Going back means running it again."""
import time
from typing import Callable

from . import pictures
from .debugger import Refusal
from .numbering import Message, Numbering
from .snapshot import take_snapshot

NOT_RUNNING = "The program is not running; `goto-message 1` starts it."


class Traveller:
    """Its methods return what to print."""

    def __init__(self, numbering: Numbering) -> None:
        self._numbering = numbering
        self._debugger = numbering.debugger
        self._runaway_reported = False

    def news_of_a_runaway(self) -> str:
        is_news = self._numbering.ran_away and not self._runaway_reported
        self._runaway_reported = self._numbering.ran_away
        if not is_news:
            return ""
        return (f"Stopped at message #{self._numbering.count}: this looks like runaway recursion. "
                "`messages` shows who keeps asking whom.")

    def _run(self, wanted: Callable[[Message], bool], restart: bool, goal: str) -> tuple[bool, str]:
        """Returns whether it arrived, and what the debugger said. A run with a goal is quiet."""
        arrived = False
        next_showing = time.monotonic() + 1

        def on_message(message: Message) -> bool:
            nonlocal arrived, next_showing
            if time.monotonic() > next_showing:
                next_showing = time.monotonic() + 0.25
                self._debugger.show_progress(f"At #{message.number}{goal}; Ctrl-C stops.")
            arrived = wanted(message)
            return arrived

        self._numbering.on_message = on_message
        try:
            said = self._debugger.resume(restart, quietly=bool(goal))
        finally:
            self._numbering.on_message = lambda message: False
            self._debugger.show_progress("")
        if arrived:
            self._debugger.land()
        return arrived, said

    def _here(self) -> str:
        snapshot = take_snapshot(self._numbering, most_messages=2)
        return f"{pictures.innermost_message(snapshot)}\n{self._debugger.show_frame()}"

    def next(self, wanted: Callable[[Message], bool]) -> str:
        """The student's own breakpoints may stop it sooner."""
        arrived, said = self._run(wanted, restart=False, goal="")
        if arrived:
            return self._here()
        if self._debugger.is_running():
            return f"{said}\n{self.news_of_a_runaway()}".strip()
        return f"The run ended at message #{self._numbering.count}; prev-message goes back there."

    def _travel(self, number: int) -> tuple[bool, str]:
        debugger = self._debugger
        can_go_on = (debugger.is_running() and self._numbering.count < number
                     and not debugger.has_crashed() and not debugger.is_in_call_from_prompt())
        with debugger.students_breakpoints_suspended():
            return self._run(lambda message: message.number == number, not can_go_on,
                             f" on the way to #{number}")

    def goto(self, number: int) -> str:
        start = self._numbering.count if self._debugger.is_running() else 0
        arrived, said = self._travel(number)
        sent = self._numbering.count
        if arrived:
            return self._here()
        if self._debugger.is_running():
            lines = [said.strip(), self.news_of_a_runaway(),
                     f"The run stopped short of #{number}, with {sent} sent."]
            return "\n".join(filter(None, lines))
        complaint = f"There is no message #{number}: this run sends {sent}."
        if start and self._travel(start)[0]:
            complaint += f" You are back at #{start}."
        raise Refusal(complaint)

    def previous(self) -> str:
        """After an exit or a crash, the previous message is the last one that was sent."""
        is_running = self._debugger.is_running()
        if not is_running and self._numbering.count == 0:
            raise Refusal(NOT_RUNNING)
        number = self._numbering.count - (is_running and not self._debugger.has_crashed())
        if number < 1:
            raise Refusal("There is no earlier message.")
        return self.goto(number)
