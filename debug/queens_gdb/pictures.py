"""Draws the chain, the board and the conversation as text."""
import itertools
from typing import Optional

import gdb

from . import objects
from .counter import Counter, Message, frames

MOST_LINES = 28
WIDTH = 80


def words(message: Message) -> str:
    return message.selector + ("({},{})".format(*message.square) if message.square else "")


def route(outer: Optional[Message], message: Message) -> str:
    sender = objects.name_of(outer.receiver) if outer else "main"
    return f"{sender} -> {objects.name_of(message.receiver)}"


def sentence(outer: Optional[Message], message: Message) -> str:
    return f"#{message.number} {route(outer, message)}: {words(message)}"


def innermost_message(counter: Counter) -> str:
    message, outer = itertools.islice(itertools.chain(counter.open_messages(), [None] * 2), 2)
    return sentence(outer, message) if message else "No message is open."


def conversation(counter: Counter) -> str:
    stack = list(counter.open_messages())
    if not stack:
        return "No message is open."
    pairs = list(zip([*stack[1:], None], stack))
    lines = [sentence(*pairs[0])]
    for _, grouped in itertools.groupby(
            pairs[1:], lambda pair: (pair[0] and pair[0].receiver, pair[1].receiver)):
        group = list(grouped)
        if len(group) < 3:
            lines += [sentence(*pair) for pair in group]
        else:
            selectors = " and ".join(sorted({message.selector for _, message in group}))
            lines.append(f"    {route(*group[0])}: {selectors}, {len(group)} messages "
                         f"from #{group[-1][1].number} to #{group[0][1].number}")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 8:-7] = [f"    ... {len(lines) - MOST_LINES + 1} more lines ..."]
    return "\n".join([f"Open messages: {len(stack)}. Each waits for the one above it.", *lines])


def selves_in_frames() -> set[int]:
    """Finds objects that have had no message: in Queen_init, say, or in a core file."""
    found = set()
    for frame in itertools.islice(frames(), 500):
        try:
            value = frame.read_var("self")
            in_prologue = int(frame.pc()) == int(frame.block().start)
            if objects.is_queen_type(value.type.target()) and not in_prologue:
                found.add(int(value))
        except (gdb.error, ValueError, RuntimeError):
            continue
    return found


def chains(counter: Counter) -> list[list[objects.Queen]]:
    """Each from right to left. There are several only if a neighbor pointer is wrong."""
    known = filter(None, map(objects.read, counter.receivers or selves_in_frames()))
    seen: set[int] = set()
    found = []
    for start in sorted(known, key=lambda queen: -queen.column):
        chain: list[objects.Queen] = []
        queen: Optional[objects.Queen] = start
        while queen and queen.address not in seen and len(chain) <= objects.LARGEST_SIZE:
            seen.add(queen.address)
            chain.append(queen)
            queen = objects.read(queen.neighbor)
        if chain:
            found.append(chain)
    return found


def draw_cells(cells: list[list[str]]) -> list[str]:
    """Joins cells of four lines with arrows, and starts again below when the screen is full."""
    bands = [[""] * 4]
    for index, cell in enumerate(cells):
        width = max(map(len, cell))
        if len(bands[-1][0]) + 4 + width > WIDTH:
            bands.append([""] * 4)
        joints = [" <- ", "    ", "    ", "    "] if index > 0 else [""] * 4
        bands[-1] = [line + joint + text.ljust(width)
                     for line, joint, text in zip(bands[-1], joints, cell)]
    return [line.rstrip() for band in bands for line in band if line.strip()]


def chain(counter: Counter) -> str:
    message = next(counter.open_messages(), None)
    lines = []
    for queens in chains(counter):
        cells = [[queen.name, queen.class_name, "" if queen.is_sentinel else f"row {queen.row}",
                  "^self" if message and message.receiver == queen.address else ""]
                 for queen in reversed(queens)]
        if not queens[-1].is_sentinel:
            cells.insert(0, [objects.name_of(queens[-1].neighbor), "", "", ""])
        lines += draw_cells(cells)
    return "\n".join(lines) or "No queen has been sent a message yet."


def board(counter: Counter) -> str:
    queens = [queen for row in chains(counter) for queen in row if not queen.is_sentinel]
    sizes = [queen.size for queen in queens if 1 <= queen.size <= objects.LARGEST_SIZE]
    if not sizes:
        return "No queen has been sent a message yet."
    numbers = range(1, max(sizes) + 1)
    message = next(counter.open_messages(), None)
    cells = {(queen.row, queen.column):
             "[Q]" if message and message.receiver == queen.address else " Q " for queen in queens}
    notes = [f"[Q] is self, {objects.name_of(message.receiver)}"] if "[Q]" in cells.values() and \
        message else []
    if message and message.square:
        cells[message.square] = cells.get(message.square, " . ")[:2] + "?"
        notes.append(" ?  is row {}, column {}".format(*message.square))
    notes += [f"{queen.name} is off the board, in row {queen.row}" for queen in queens
              if queen.row not in numbers or queen.column not in numbers]
    rows = [f"{row:2} " + "".join(cells.get((row, column), " . ") for column in numbers).rstrip()
            for row in numbers]
    return "\n".join(["  " + "".join(f"{column:3}" for column in numbers), *rows, *notes])
