"""Draws the chain, the board and a queen as text."""
import os
from typing import Optional

from ..slots import Slot
from .numbering import ChainNumbering
from .queens import LARGEST_SIZE, Queen
from .snapshot import Snapshot

WIDTH = 80
NO_QUEEN = "No queen has been sent a message yet."
LESSON_TABLES = ("Queen_vtable", "NullPtrQueen_vtable", "Sentinel_vtable")
LESSON_FILES = ("queen.c", "queen_null.c", "sentinel.c")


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
    queens = [queen for queen in snapshot.queens if names[queen.address].startswith("Q")]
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
    if len(snapshot.square) == 2:
        row, column = snapshot.square
        cells[row, column] = cells.get((row, column), " . ")[:2] + "?"
        notes.append(f" ?  is row {row}, column {column}")
    notes += [f"{names[queen.address]} is off the board, in row {queen.row}" for queen in queens
              if queen.row not in numbers or queen.column not in numbers]
    rows = [f"{row:2} " + "".join(cells.get((row, column), " . ") for column in numbers).rstrip()
            for row in numbers]
    return "\n".join(["  " + "".join(f"{column:3}" for column in numbers), *rows, *notes])


def remark(numbering: ChainNumbering, slot: Slot) -> str:
    """Only of the lesson's functions is it known that they are inherited."""
    function = numbering.code.function_at(slot.function)
    is_lessons = function is not None and os.path.basename(function.file) in LESSON_FILES
    return "(inherited)" if is_lessons and slot.holder.name not in LESSON_TABLES else ""


def summary(numbering: ChainNumbering, address: int) -> Optional[str]:
    """What `print *self` shows."""
    queen = numbering.memory.queen(address)
    if queen is None:
        return None
    fields = [f"column {queen.column}", f"row {queen.row}",
              f"neighbor {numbering.queens_name(queen.neighbor)}"]
    fields += [f"{field.path} {numbering.debugger.show(field.shape.raw, address + field.offset)}"
               for field in numbering.own_members(queen)]
    return f"{queen.class_name} {{{', '.join(fields)}}}"
