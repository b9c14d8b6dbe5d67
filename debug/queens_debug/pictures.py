"""Draws the chain, the board, a vtable and the conversation as text."""
import itertools

from .numbering import Message
from .objects import LARGEST_SIZE, Queen, Slot
from .snapshot import Snapshot

MOST_LINES = 28
WIDTH = 80
NO_MESSAGE = "No message is open."
NO_QUEEN = "No queen has been sent a message yet."


def routed(snapshot: Snapshot) -> list[tuple[str, Message]]:
    """Each open message, after its sender and receiver."""
    names = [snapshot.names[message.receiver] for message in snapshot.open_messages] + ["main"]
    return [(f"{sender} -> {receiver}", message)
            for receiver, sender, message in zip(names, names[1:], snapshot.open_messages)]


def sentence(route: str, message: Message) -> str:
    square = "({},{})".format(*message.square) if message.square else ""
    return f"#{message.number} {route}: {message.selector}{square}"


def innermost_message(snapshot: Snapshot) -> str:
    return sentence(*routed(snapshot)[0]) if snapshot.open_messages else NO_MESSAGE


def conversation(snapshot: Snapshot) -> str:
    """Three or more messages in a row with one route are folded. The replay page does the same."""
    stack = routed(snapshot)
    if not stack:
        return NO_MESSAGE
    lines = [sentence(*stack[0])]
    for route, pairs in itertools.groupby(stack[1:], lambda pair: pair[0]):
        group = [message for _, message in pairs]
        if len(group) < 3:
            lines += [sentence(route, message) for message in group]
        else:
            selectors = " and ".join(sorted({message.selector for message in group}))
            lines.append(f"    {route}: {selectors}, {len(group)} messages "
                         f"from #{group[-1].number} to #{group[0].number}")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 8:-7] = [f"    ... {len(lines) - MOST_LINES + 1} more lines ..."]
    return "\n".join([f"Open messages: {len(stack)}. Each waits for the one above it.", *lines])


def draw_cells(cells: list[list[str]], joint: str) -> list[str]:
    """Joins cells of four lines, and starts again below when the screen is full."""
    bands = [[""] * 4]
    for index, cell in enumerate(cells):
        width = max(map(len, cell))
        if len(bands[-1][0]) + 4 + width > WIDTH:
            bands.append([""] * 4)
        joints = [joint, "    ", "    ", "    "] if index > 0 else [""] * 4
        bands[-1] = [line + gap + text.ljust(width)
                     for line, gap, text in zip(bands[-1], joints, cell)]
    return [line.rstrip() for band in bands for line in band if line.strip()]


def chain(snapshot: Snapshot) -> str:
    def cell(queen: Queen) -> list[str]:
        name = snapshot.names[queen.address]
        return [name, queen.class_name, "" if name == "sentinel" else f"row {queen.row}",
                "^self" if snapshot.receiver == queen.address else ""]

    lines = []
    for queens in snapshot.chains:
        cells = [cell(queen) for queen in reversed(queens)]
        if cells[0][0] != "sentinel":
            cells.insert(0, [snapshot.names[queens[-1].neighbor], "", "", ""])
        lines += draw_cells(cells, " <- ")
    if snapshot.inner:
        lines += ["Outside the chain:", *draw_cells([*map(cell, snapshot.inner[::-1])], "    ")]
    return "\n".join(lines) or NO_QUEEN


def board(snapshot: Snapshot) -> str:
    names, receiver = snapshot.names, snapshot.receiver
    queens = [queen for queen in snapshot.queens if names[queen.address] != "sentinel"]
    sizes = [queen.size for queen in queens if 1 <= queen.size <= LARGEST_SIZE]
    if not sizes:
        return NO_QUEEN
    numbers = range(1, max(sizes) + 1)
    cells = {(queen.row, queen.column): " Q " for queen in queens if queen not in snapshot.inner}
    notes = []
    for queen in queens:
        if queen.address == receiver:
            cells[queen.row, queen.column] = "[Q]"
            notes.append(f"[Q] is self, {names[queen.address]}")
    square = snapshot.open_messages[0].square if snapshot.open_messages else None
    if square:
        cells[square] = cells.get(square, " . ")[:2] + "?"
        notes.append(" ?  is row {}, column {}".format(*square))
    notes += [f"{names[queen.address]} is off the board, in row {queen.row}" for queen in queens
              if queen.row not in numbers or queen.column not in numbers]
    rows = [f"{row:2} " + "".join(cells.get((row, column), " . ") for column in numbers).rstrip()
            for row in numbers]
    return "\n".join(["  " + "".join(f"{column:3}" for column in numbers), *rows, *notes])


def vtable(name: str, queen: Queen, slots: list[Slot]) -> str:
    left, right = (max(len(text) for text in column)
                   for column in zip(*((slot.name, slot.function) for slot in slots)))
    lines = [f"  {slot.name:{left}}  {slot.function:{right}}"
             + ("  (inherited)" if slot.is_inherited else "") for slot in slots]
    return "\n".join([f"{name} is of class {queen.class_name}:", *map(str.rstrip, lines)])


def summary(queen: Queen, neighbor: str, own_fields: list[str]) -> str:
    """What `print *self` shows."""
    fields = [f"column {queen.column}", f"row {queen.row}", f"neighbor {neighbor}", *own_fields]
    return f"{queen.class_name} {{{', '.join(fields)}}}"
