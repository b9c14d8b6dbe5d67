"""The commands that a student types. Each function's docstring is its `help`."""
import inspect
import re
from typing import Callable, NamedTuple

from .chain import pictures
from .chain.queens import SELECTORS
from .conversation import conversation
from .debugger import Refusal
from .listings import list_objects, list_tables
from .numbering import Message, Number
from .session import NO_CHAIN, Session
from .travel import NOT_RUNNING


def chain(session: Session, words: list[str]) -> str:
    """Draw the queens and their neighbor pointers.
    Usage: chain
    ^self marks the receiver of the innermost open message."""
    return pictures.chain(session.snapshot())


def board(session: Session, words: list[str]) -> str:
    """Draw the board.
    Usage: board
    [Q] is the receiver of the innermost open message, and ? is the square in question."""
    return pictures.board(session.snapshot())


def objects(session: Session, words: list[str]) -> str:
    """List the objects that have had a message, with their fields.
    Usage: objects"""
    return list_objects(session.numbering)


def messages(session: Session, words: list[str]) -> str:
    """Show the backtrace as a conversation, innermost message first.
    Usage: messages
    An object's messages to itself are folded into one line. `bt` shows every frame."""
    return conversation(session.numbering)


def vtable(session: Session, words: list[str]) -> str:
    """List the slots of an object's vtable, and the function in each.
    Usage: vtable [OBJECT]
    OBJECT is a name, such as Q3 (or just 3), sentinel or Book1, or else an expression, such as
    self->neighbor. The default is the receiver of the innermost open message."""
    return list_tables(session.numbering, session.object_called(" ".join(words)), session.remark)


def refuse_word(session: Session, word: str) -> Refusal:
    names = session.receivers()
    receivers = f"Q1 to {names[-2]}, sentinel" if session.chain else "`objects` lists some"
    return Refusal(f"'{word}' is no selector ({', '.join(session.selectors[:12])}) and "
                   f"no receiver ({receivers}).")


def next_message(session: Session, words: list[str]) -> str:
    """Run to the next message, or to the next one that matches.
    Usage: next-message [SELECTOR] [RECEIVER]
    SELECTOR is a slot, such as advance, or a function.
    RECEIVER is a name, such as Q3 (or just 3), sentinel or Book1.
    In a chain, it stops at a number such as #4.1 only for a slot or a function of your own.
    Your own breakpoints and watchpoints may stop the program sooner."""
    selectors = [word for word in words if session.is_selector(word)]
    names = [session.as_name(word) for word in words if word not in selectors]
    for name in names:
        if not session.is_receiver(name):
            raise refuse_word(session, name)
    if len(selectors) > 1 or len(names) > 1:
        raise Refusal("Give at most one selector and one receiver.")
    takes_parts = any(selector not in SELECTORS for selector in selectors)

    def wanted(message: Message) -> bool:
        return ((takes_parts or not message.number.part)
                and all(each in (message.selector, message.call.function.name)
                        for each in selectors)
                and all(each == session.numbering.receiver_name(message) for each in names))

    return session.traveller.next(wanted)


def goto_message(session: Session, words: list[str]) -> str:
    """Go to message K, forwards or backwards, starting the program if need be.
    Usage: goto-message K
    The numbers, such as 57 or 4.1, are those of `queens trace` and the replay page. Your
    breakpoints and watchpoints are suspended on the way, and Ctrl-C stops the journey. Going back
    runs the program again, so values that you changed by hand are lost."""
    digits = re.fullmatch(r"#?([0-9]{1,18})(?:\.([0-9]{1,18}))?", "".join(words))
    number = Number(int(digits[1]), int(digits[2] or 0)) if digits else Number(0)
    if not any(number):
        raise Refusal(f"goto-message needs a number from 1 up, not '{''.join(words)}'.")
    return session.traveller.goto(number)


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
        if self.name in ("board", "chain") and session.chain is None:
            raise Refusal(NO_CHAIN)
        if self.needs_process and not session.debugger.is_running():
            raise Refusal(NOT_RUNNING)
        return self.action(session, words)

    def completions(self, session: Session) -> list[str]:
        is_running = session.debugger.is_running()
        receivers = session.receivers() if is_running else []
        words = {"next-message": [*session.selectors, *receivers], "vtable": receivers}
        return words.get(self.name, [])


COMMANDS = [Command(chain), Command(board), Command(objects), Command(messages),
            Command(vtable, 100), Command(next_message, 2),
            Command(goto_message, 1, needs_process=False),
            Command(prev_message, needs_process=False)]
