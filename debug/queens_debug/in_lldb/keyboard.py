"""While one of our commands runs, lldb gives the program no input, and may not act on Ctrl-C."""
import contextlib
import os
import select
import termios
import threading
from collections.abc import Iterator
from typing import Any

PAUSE = 0.1  # seconds. A shorter run leaves what is typed ahead for lldb's prompt.
CTRL_C = "\x03"


@contextlib.contextmanager
def keys_at_once() -> Iterator[None]:
    """The program has a terminal of its own, which will edit the line and show it."""
    if not os.isatty(0):
        yield
        return
    before, during = termios.tcgetattr(0), termios.tcgetattr(0)
    during[3] &= ~(termios.ECHO | termios.ICANON | termios.ISIG)
    termios.tcsetattr(0, termios.TCSANOW, during)
    try:
        yield
    finally:
        termios.tcsetattr(0, termios.TCSANOW, before)


class Keyboard(threading.Thread):
    """It attends to one run."""

    def __init__(self, debugger: Any) -> None:
        super().__init__(daemon=True)
        self._target = debugger.GetSelectedTarget()
        self._is_interrupted = getattr(debugger, "InterruptRequested",
                                       debugger.GetCommandInterpreter().WasInterrupted)
        self._finished = threading.Event()
        self.was_interrupted = False
        self.has_listener = True  # lldb drops what is sent to a program that is still starting

    def _pass_keys_on(self) -> None:
        typed = ""
        while not (self._finished.wait(PAUSE / 10) or self._is_interrupted() or CTRL_C in typed):
            if typed and self.has_listener:
                self._target.GetProcess().PutSTDIN(typed)
                typed = ""
            if os.isatty(0) and select.select([0], [], [], 0)[0]:
                typed += os.read(0, 4096).decode(errors="replace")

    def run(self) -> None:
        if self._finished.wait(PAUSE):
            return
        with keys_at_once():
            self._pass_keys_on()
        self.was_interrupted = not self._finished.is_set()
        if not self._finished.wait(5 * PAUSE):  # it is in a loop that reaches no hook
            self._target.GetProcess().SendAsyncInterrupt()

    def finish(self) -> None:
        self._finished.set()
        self.join()
