"""The commands that a student types. Each function's docstring is its `help`."""
import inspect
import re
from typing import Callable, NamedTuple, Optional

from . import pictures
from .debugger import Debugger, Refusal
from .numbering import Message, Numbering
from .objects import LARGEST_SIZE, SELECTORS, describe_bad_pointer
from .snapshot import take_snapshot
from .travel import NOT_RUNNING, Traveller


class Session:
    """All that is known of one loaded program."""

    def __init__(self, debugger: Debugger) -> None:
        self.numbering = Numbering(debugger)
        self.traveller = Traveller(self.numbering)

    def receivers(self) -> list[str]:
        queens = take_snapshot(self.numbering, most_messages=0).queens
        size = min(max((queen.size for queen in queens), default=20), LARGEST_SIZE)
        return [*(f"Q{column}" for column in range(1, size + 1)), "sentinel"]

    def summary(self, address: int) -> Optional[str]:
        numbering = self.numbering
        queen = numbering.memory.queen(address)
        if queen is None:
            return None
        struct = numbering.struct_of(queen)
        own_fields = numbering.memory.own_fields(struct, address) if struct is not None else []
        return pictures.summary(queen, numbering.name_of(queen.neighbor), own_fields)


def as_name(word: str) -> str:
    return re.sub(r"^[Qq]?(?=\d+'?$)", "Q", word)


def chain(session: Session, words: list[str]) -> str:
    """Draw the objects and their neighbor pointers.
    Usage: chain
    ^self marks the receiver of the innermost open message."""
    return pictures.chain(take_snapshot(session.numbering, most_messages=1))


def board(session: Session, words: list[str]) -> str:
    """Draw the board.
    Usage: board
    [Q] is the receiver of the innermost open message, and ? is the square in question."""
    return pictures.board(take_snapshot(session.numbering, most_messages=1))


def messages(session: Session, words: list[str]) -> str:
    """Show the backtrace as a conversation, innermost message first.
    Usage: messages
    A queen's messages to herself are folded into one line. `bt` shows every frame."""
    return pictures.conversation(take_snapshot(session.numbering))


def vtable(session: Session, words: list[str]) -> str:
    """List the slots of a queen's vtable, and the function in each.
    Usage: vtable [QUEEN]
    QUEEN is Q3 (or just 3), or sentinel. Without it, she is the receiver of the innermost
    open message."""
    snapshot = take_snapshot(session.numbering, most_messages=1)
    queens = {snapshot.names[queen.address]: queen for queen in reversed(snapshot.queens)}
    name = as_name(words[0]) if words else snapshot.names.get(snapshot.receiver or 0, "")
    if name not in queens:
        trouble = f"There is no '{words[0]}' yet." if words else pictures.NO_MESSAGE
        raise Refusal(f"{trouble} Name one of: {', '.join(queens)}." if queens else trouble)
    queen = queens[name]
    if not session.numbering.memory.methods(queen.address):
        raise Refusal(f"{name}'s vtable is {describe_bad_pointer(queen.vtable)}.")
    return pictures.vtable(name, queen, session.numbering.memory.table(queen.vtable))


def next_message(session: Session, words: list[str]) -> str:
    """Run to the next message, or to the next one that matches.
    Usage: next-message [SELECTOR] [QUEEN]
    SELECTOR is findSolution, advance, canAttack or print.
    QUEEN is the receiver: Q3 (or just 3), or sentinel.
    Your own breakpoints and watchpoints may stop the program sooner."""
    selectors = [word for word in words if word in SELECTORS]
    names = [as_name(word) for word in words if word not in selectors]
    for name in names:
        if name.rstrip("'") not in session.receivers():
            raise Refusal(f"'{name}' is no selector ({', '.join(SELECTORS)}) and "
                          f"no receiver (Q1 to {session.receivers()[-2]}, sentinel).")
    if len(selectors) > 1 or len(names) > 1:
        raise Refusal("Give at most one selector and one receiver.")

    def wanted(message: Message) -> bool:
        return ((not selectors or message.selector in selectors)
                and (not names or session.numbering.name_of(message.receiver) in names))

    return session.traveller.next(wanted)


def goto_message(session: Session, words: list[str]) -> str:
    """Go to message K, forwards or backwards, starting the program if need be.
    Usage: goto-message K
    The numbers are those of `queens trace` and the replay page. Your breakpoints and
    watchpoints are suspended on the way, and Ctrl-C stops the journey. Going back runs the
    program again, so values that you changed by hand are lost."""
    if not words or not re.fullmatch(r"#?0*[1-9][0-9]{0,17}", words[0]):
        raise Refusal(f"goto-message needs a number from 1 up, not '{''.join(words)}'.")
    return session.traveller.goto(int(words[0].lstrip("#")))


def prev_message(session: Session, words: list[str]) -> str:
    """Go back one message; after an exit or a crash, to the last message sent.
    Usage: prev-message
    This runs the program again, so values that you changed by hand are lost."""
    return session.traveller.previous()


class Command(NamedTuple):
    action: Callable[[Session, list[str]], str]
    most_words: int = 0
    needs_process: bool = True

    @property
    def name(self) -> str:
        return self.action.__name__.replace("_", "-")

    @property
    def help(self) -> str:
        return inspect.cleandoc(self.action.__doc__ or "")

    def run(self, session: Session, argument: str) -> str:
        words = argument.split()
        if len(words) > self.most_words:
            raise Refusal(f"Unexpected '{words[self.most_words]}'; see `help {self.name}`.")
        if self.needs_process and not session.numbering.debugger.is_running():
            raise Refusal(NOT_RUNNING)
        return self.action(session, words)

    def completions(self, session: Session) -> list[str]:
        is_running = session.numbering.debugger.is_running()
        receivers = session.receivers() if is_running else []
        return {"next-message": [*SELECTORS, *receivers], "vtable": receivers}.get(self.name, [])


COMMANDS = [Command(chain), Command(board), Command(messages), Command(vtable, 1),
            Command(next_message, 2), Command(goto_message, 1, needs_process=False),
            Command(prev_message, needs_process=False)]
