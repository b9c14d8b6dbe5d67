"""Runs the program to a chosen message. Going back means running it again."""
import time
from typing import Callable

from .conversation import foreign_method, innermost_message, remarks, words_of
from .debugger import Refusal
from .numbering import Message, Number, Numbering

NOT_RUNNING = "The program is not running; `goto-message 1` starts it."


def joined(*lines: str) -> str:
    return "\n".join(filter(None, map(str.strip, lines)))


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
        return (f"Stopped at message {self._numbering.latest}: this looks like runaway recursion. "
                "`messages` shows who keeps asking whom.")

    def _news_of_an_empty_slot(self) -> str:
        frame = next(self._debugger.frames(), None) if self._debugger.is_running() else None
        if frame is None or frame.instruction != 0:
            return ""
        return "An empty slot (a NULL function pointer) has been called. `up` shows the line."

    def _reader(self) -> str:
        numbering = self._numbering
        return next(filter(None, map(numbering.code.reader_in, numbering.entered.values())), "")

    def _run(self, wanted: Callable[[Message], bool], restart: bool, goal: str) -> tuple[bool, str]:
        """Returns whether it arrived, and what to say. A run with a goal is quiet."""
        numbering, arrived = self._numbering, False
        next_showing = time.monotonic() + 1

        def on_message(message: Message) -> bool:
            nonlocal arrived, next_showing
            if time.monotonic() > next_showing and not self._reader():  # or it would hide a prompt
                next_showing = time.monotonic() + 0.25
                self._debugger.show_progress(f"At {message.number}{goal}; Ctrl-C stops.")
            arrived = wanted(message)
            return arrived

        numbering.on_message = on_message
        try:
            said = self._debugger.resume(restart, quietly=bool(goal))
        finally:
            numbering.on_message = lambda message: False
            self._debugger.show_progress("")
        if not arrived:
            self._debugger.leave_stopped()
            return False, joined(said, self._news_of_an_empty_slot())
        remark = remarks(numbering, numbering.history[numbering.latest])
        return True, joined(innermost_message(numbering), remark, self._debugger.land())

    def next(self, wanted: Callable[[Message], bool]) -> str:
        """The student's own breakpoints may stop it sooner."""
        passed: list[str] = []

        def is_goal(message: Message) -> bool:
            if message.own_method and message.number.part and not passed and not wanted(message):
                remark = foreign_method(self._numbering, message)
                passed.append(f"On the way, at {message.number}: {remark}")
            return wanted(message)

        how = "crashed" if self._debugger.has_crashed() else "ended"
        arrived, said = self._run(is_goal, restart=False, goal="")
        if not arrived and not self._debugger.is_running():
            said = (f"The run {how} at message #{self._numbering.latest.whole}" +
                    ("." if self._debugger.is_in_editor else "; prev-message goes back there."))
        return joined(said, self.news_of_a_runaway(), *passed)

    def _prepare_to_run_again(self, number: Number) -> None:
        if self._debugger.is_in_editor and self._debugger.is_running():
            raise Refusal("Going back runs the program again, and an editor takes the end of the "
                          "old run for the end of the session. Restart from the editor, and then "
                          f"type `goto-message {str(number)[1:]}`.")
        if reader := self._reader():
            self._debugger.say(f"This program reads input, with {reader}, and is starting again.\n"
                               "If it waits, type the same as before.")

    def _gist(self, message: Message) -> str:
        name = f" on {message.receiver.name}" if message.receiver and message.receiver.name else ""
        method = message.call.function.name
        return words_of(message._replace(selector=method)) + name

    def _difference(self, earlier: dict[Number, Message]) -> str:
        for number, now in self._numbering.history.items():
            then = earlier.get(number, now)
            if self._gist(then) != self._gist(now):
                change = f"was {self._gist(then)}, and is now {self._gist(now)}"
            elif then.state != now.state:
                change = "finds other numbers in its receiver's fields"
            else:
                continue
            return f"This run does not repeat the last one: {number} {change}."
        return ""

    def _travel(self, number: Number) -> tuple[bool, str]:
        numbering, debugger = self._numbering, self._debugger
        can_go_on = (debugger.is_running() and numbering.latest < number
                     and not debugger.has_crashed() and not debugger.is_in_call_from_prompt())
        earlier = {} if can_go_on else numbering.history
        if not can_go_on:
            self._prepare_to_run_again(number)
            numbering.start_run()
        with debugger.students_breakpoints_suspended():
            arrived, said = self._run(lambda message: message.number >= number, not can_go_on,
                                      f" on the way to {number}")
        is_over = not arrived and not debugger.is_running()
        return arrived, joined("" if is_over else said, self._difference(earlier))

    def goto(self, number: Number) -> str:
        numbering, debugger = self._numbering, self._debugger
        start = numbering.latest if debugger.is_running() else Number(0)
        arrived, said = self._travel(number)
        latest = numbering.latest
        if arrived:
            note = "" if latest == number else f"There is no {number}, so this is the next."
            return joined(note, said)
        if debugger.is_running():
            return joined(said, self.news_of_a_runaway(),
                          f"The run stopped short of {number}, with {latest.whole} sent.")
        complaint = joined(said, f"There is no message {number}: this run sends {latest.whole}.")
        if any(start) and not debugger.is_in_editor and self._travel(start)[0]:
            complaint += f" You are back at {numbering.latest}."
        raise Refusal(complaint)

    def previous(self) -> str:
        """After an exit or a crash, the previous message is the last one that was sent."""
        is_running = self._debugger.is_running()
        whole, part = self._numbering.latest
        if not is_running and whole == 0:
            raise Refusal(NOT_RUNNING)
        if not is_running or self._debugger.has_crashed():
            number = Number(whole, part if is_running else 0)
        else:
            number = Number(whole, part - 1) if part else Number(whole - 1)
        if number <= Number(0):
            raise Refusal("There is no earlier message.")
        return self.goto(number)
