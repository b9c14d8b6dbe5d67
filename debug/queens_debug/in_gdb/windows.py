"""`layout queens`: the board beside the source.

The source window is our own. gdb's would cut long lines, and mark our hooks as breakpoints.
"""
import os
import re
import textwrap
from typing import Any, Callable

import gdb

Draw = Callable[[int, int], tuple[str, list[str]]]  # a title and lines, for a width and a height


class Window:
    def __init__(self, window: Any, draw: Draw) -> None:
        self._window = window
        self._draw = draw
        gdb.events.before_prompt.connect(self.render)

    def render(self) -> None:
        window = self._window
        if window.is_valid():
            try:
                window.title, lines = self._draw(window.width - 1, window.height)
            except (gdb.error, OSError) as error:
                lines = [str(error)]
            window.erase()
            window.write("\n".join(line[:window.width - 1] for line in lines[:window.height]))

    def close(self) -> None:
        gdb.events.before_prompt.disconnect(self.render)


def lines_with_breakpoints(file: str) -> set[int]:
    listing = gdb.execute("with width unlimited -- info breakpoints", to_string=True) or ""
    return {int(line) for line in re.findall(rf"(?m)\b{re.escape(file)}:(\d+)$", listing)}


def draw_source(width: int, height: int) -> tuple[str, list[str]]:
    place = gdb.selected_frame().find_sal()
    if place.symtab is None:
        return "Source", ["There is no source for this frame."]
    with open(place.symtab.fullname(), encoding="utf-8", errors="replace") as file:
        texts = file.read().expandtabs(4).split("\n")
    marked = lines_with_breakpoints(os.path.basename(place.symtab.filename))
    lines: list[str] = []
    middle = 0
    for number, text in enumerate(texts, 1):
        margin = ("B" if number in marked else " ") + (">" if number == place.line else " ")
        middle = len(lines) if number == place.line else middle
        # A long line breaks after an arrow, so that no name is split.
        parts = textwrap.wrap(text.replace("->", "->\v"), width, replace_whitespace=False,
                              initial_indent=f"{margin}{number:<3}", subsequent_indent=" " * 13,
                              break_on_hyphens=False)
        lines += [part.replace("\v", "") for part in parts] or [f"{margin}{number}"]
    return place.symtab.filename, lines[max(0, middle - height // 2 + 1):]


def install(draw_board: Draw) -> None:
    register = getattr(gdb, "register_window_type", None)
    if register:  # gdb may be built without its TUI
        register("board", lambda window: Window(window, draw_board))
        register("code", lambda window: Window(window, draw_source))
        gdb.execute("tui new-layout queens {-horizontal code 5 board 3} 2 status 0 cmd 1")
