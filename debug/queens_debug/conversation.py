"""Messages as lines of text."""
import itertools
from collections.abc import Iterator

from .numbering import Message, Numbering

MOST_LINES = 28
NO_MESSAGE = "No message is open."


def route(numbering: Numbering, message: Message, outer: Iterator[Message]) -> str:
    names = numbering.sender_name(message, outer), numbering.receiver_name(message)
    return " -> ".join(filter(None, names))


def words_of(message: Message) -> str:
    values = ",".join(map(str, message.values))
    return f"{message.selector}({values})" if values else message.selector


def sentence(way: str, message: Message) -> str:
    return f"{message.number} {way}: {words_of(message)}"


def foreign_method(numbering: Numbering, message: Message) -> str:
    """It is "" for a method that is the receiver's own."""
    return message.own_method and (
        f"{message.call.function.name} runs on {numbering.receiver_name(message)}, "
        f"whose own {message.own_method} there.")


def remarks(numbering: Numbering, message: Message) -> str:
    """For a message that has just been sent."""
    if message.receiver and message.receiver.is_gone:
        return f"{numbering.receiver_name(message)} has been freed."
    return foreign_method(numbering, message)


def innermost_message(numbering: Numbering) -> str:
    stack = numbering.open_messages()
    message = next(stack, None)
    return sentence(route(numbering, message, stack), message) if message else NO_MESSAGE


def conversation(numbering: Numbering) -> str:
    """Three or more messages in a row with one route are folded. The replay page does the same."""
    messages = list(numbering.open_messages())
    stack = [(route(numbering, message, itertools.islice(messages, at + 1, None)), message)
             for at, message in enumerate(messages)]
    if not stack:
        return NO_MESSAGE
    lines = [sentence(*stack[0])]
    for way, pairs in itertools.groupby(stack[1:], lambda pair: pair[0]):
        group = [message for _, message in pairs]
        if len(group) < 3:
            lines += [sentence(way, message) for message in group]
        else:
            selectors = " and ".join(sorted({message.selector for message in group}))
            lines.append(f"    {way}: {selectors}, {len(group)} messages "
                         f"from {group[-1].number} to {group[0].number}")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 8:-7] = [f"    ... {len(lines) - MOST_LINES + 1} more lines ..."]
    return "\n".join([f"Open messages: {len(stack)}. Each waits for the one above it.", *lines])
