"""The commands that a student types. Each class's docstring is its `help`."""
import contextlib
import inspect
import re
from typing import Any, Optional

import gdb

from . import methods, objects, pictures, window
from .counter import Counter, Message
from .travel import NOT_RUNNING, Traveller, is_running

counter = Counter()
traveller = Traveller(counter)


class Command(gdb.Command):
    name = ""
    most_words = 0
    needs_process = True

    def __init__(self) -> None:
        self.__doc__ = inspect.cleandoc(type(self).__doc__ or "")
        super().__init__(self.name, gdb.COMMAND_USER)

    def invoke(self, argument: str, from_tty: bool) -> None:
        words = argument.split()
        if counter.trouble:
            raise gdb.GdbError(counter.trouble)
        if len(words) > self.most_words:
            raise gdb.GdbError(f"Unexpected '{words[self.most_words]}'; see `help {self.name}`.")
        if self.needs_process and not is_running():
            raise gdb.GdbError(NOT_RUNNING)
        try:
            self.run(words)
        except gdb.error as error:
            raise gdb.GdbError(str(error)) from None

    def run(self, words: list[str]) -> None:
        raise NotImplementedError

    def complete(self, text: str, word: Optional[str]) -> list[str]:
        return []


class Chain(Command):
    """Draw the objects and their neighbor pointers.
    Usage: chain
    ^self marks the receiver of the innermost open message."""
    name = "chain"

    def run(self, words: list[str]) -> None:
        print(pictures.chain(counter))


class Board(Command):
    """Draw the board.
    Usage: board
    [Q] is the receiver of the innermost open message, and ? is the square in question.
    `layout queens` keeps the board beside the source."""
    name = "board"

    def run(self, words: list[str]) -> None:
        print(pictures.board(counter))


class Messages(Command):
    """Show the backtrace as a conversation, innermost message first.
    Usage: messages
    A queen's messages to herself are folded into one line. `bt` shows every frame."""
    name = "messages"

    def run(self, words: list[str]) -> None:
        print(pictures.conversation(counter))


class NextMessage(Command):
    """Run to the next message, or to the next one that matches.
    Usage: next-message [SELECTOR] [QUEEN]
    SELECTOR is findSolution, advance, canAttack or print.
    QUEEN is the receiver: Q3 (or just 3), or sentinel.
    Your own breakpoints and watchpoints may stop the program sooner."""
    name = "next-message"
    most_words = 2

    @staticmethod
    def receivers() -> list[str]:
        queens = [queen for chain in pictures.chains(counter) for queen in chain]
        size = min(max((queen.size for queen in queens), default=20), objects.LARGEST_SIZE)
        return [*(f"Q{column}" for column in range(1, size + 1)), "sentinel"]

    def run(self, words: list[str]) -> None:
        selectors = [word for word in words if word in methods.SELECTORS]
        names = [re.sub(r"^[Qq]?(?=\d+$)", "Q", word) for word in words if word not in selectors]
        for name in names:
            if name not in self.receivers():
                raise gdb.GdbError(f"'{name}' is no selector ({', '.join(methods.SELECTORS)}) and "
                                   f"no receiver (Q1 to {self.receivers()[-2]}, sentinel).")
        if len(selectors) > 1 or len(names) > 1:
            raise gdb.GdbError("Give at most one selector and one receiver.")

        def wanted(message: Message) -> bool:
            return ((not selectors or message.selector in selectors)
                    and (not names or objects.name_of(message.receiver) in names))

        traveller.next(wanted)

    def complete(self, text: str, word: Optional[str]) -> list[str]:
        choices = [*methods.SELECTORS, *(self.receivers() if is_running() else [])]
        return [choice for choice in choices if choice.startswith(word or "")]


class GotoMessage(Command):
    """Go to message K, forwards or backwards, starting the program if need be.
    Usage: goto-message K
    The numbers are those of `queens trace` and the replay page. Your breakpoints and
    watchpoints are suspended on the way. Going back runs the program again, so values
    that you changed by hand are lost."""
    name = "goto-message"
    most_words = 1
    needs_process = False

    def run(self, words: list[str]) -> None:
        if not words or not re.fullmatch(r"#?0*[1-9][0-9]{0,17}", words[0]):
            raise gdb.GdbError(f"goto-message needs a number from 1 up, not '{''.join(words)}'.")
        traveller.goto(int(words[0].lstrip("#")))


class PrevMessage(Command):
    """Go back one message; after an exit or a crash, to the last message sent.
    Usage: prev-message
    This runs the program again, so values that you changed by hand are lost."""
    name = "prev-message"
    needs_process = False

    def run(self, words: list[str]) -> None:
        traveller.previous()


def draw_window() -> str:
    if counter.trouble or not is_running():
        return counter.trouble or "Not running."
    try:
        return f"{pictures.innermost_message(counter)}\n{pictures.board(counter)}"
    except gdb.error as error:
        return str(error)


def attach() -> None:
    counter.attach()
    if counter.trouble:
        print(counter.trouble)
    elif any(map(methods.is_optimised, counter.methods)):
        print(f"This program is optimised, so calls and `self` may be hidden. {methods.REBUILD}")


def attach_if_rebuilt(event: Any) -> None:
    if event.new_objfile.filename == methods.program_file():
        attach()


def install() -> None:
    with contextlib.suppress(gdb.error):
        gdb.execute("set debuginfod enabled off")  # or its question would interrupt the first run
    for command in Chain, Board, Messages, NextMessage, GotoMessage, PrevMessage:
        command()
    gdb.pretty_printers.append(objects.find_printer)
    window.install(draw_window)
    gdb.events.new_objfile.connect(attach_if_rebuilt)
    counter.trouble = "No program is loaded; try `file build/eight-queens`."
    if methods.program_file():
        attach()
