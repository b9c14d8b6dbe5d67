"""`layout queens`: the board beside the source."""
from typing import Any, Callable

import gdb


class BoardWindow:
    def __init__(self, window: Any, draw: Callable[[], str]) -> None:
        self._window = window
        self._draw = draw
        window.title = "Board"
        gdb.events.before_prompt.connect(self.render)

    def render(self) -> None:
        if self._window.is_valid():
            # A line that wrapped would shear the board, so clip instead.
            lines = self._draw().splitlines()[:self._window.height]
            self._window.erase()
            self._window.write("\n".join(line[:self._window.width - 1] for line in lines))

    def close(self) -> None:
        gdb.events.before_prompt.disconnect(self.render)


def install(draw: Callable[[], str]) -> None:
    if hasattr(gdb, "register_window_type"):  # gdb may be built without its TUI
        gdb.register_window_type("board", lambda window: BoardWindow(window, draw))  # type: ignore
        gdb.execute("tui new-layout queens {-horizontal src 3 board 2} 2 status 0 cmd 1")
