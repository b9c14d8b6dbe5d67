"""Adds the commands, the summary of a queen and the layout to gdb."""
import contextlib
from typing import Any, NamedTuple, Optional

import gdb

from .. import pictures
from ..commands import COMMANDS, Command, Session
from ..debugger import OPTIMISED, Refusal
from ..snapshot import take_snapshot
from . import windows
from .adapter import Gdb, is_optimised
from .hooks import Hook, hook_every_function, program_file


class Program:
    """Follows the program that gdb has loaded, which changes when it is rebuilt."""

    def __init__(self) -> None:
        self.debugger = Gdb()
        self.session: Optional[Session] = None
        self.trouble = "No program is loaded; try `file build/eight-queens`."
        self._hooks: list[Hook] = []

    def attach(self) -> None:
        while self._hooks:
            self._hooks.pop().delete()
        try:
            self.session = Session(self.debugger)
        except Refusal as refusal:
            self.session, self.trouble = None, str(refusal)
            print(refusal)
            return
        self._hooks = hook_every_function(self.session.numbering)
        if any(is_optimised(hook.function) for hook in self._hooks):
            print(OPTIMISED)

    def attach_if_rebuilt(self, event: Any) -> None:
        if event.new_objfile.filename == program_file():
            self.attach()

    def report_runaway(self, event: object) -> None:
        if self.session and not self.debugger.is_travelling:
            news = self.session.traveller.news_of_a_runaway()
            if news:
                print(news)
                gdb.execute("up-silently")  # the newest call has not stored its arguments yet

    def find_printer(self, value: gdb.Value) -> Optional["Printer"]:
        """`print -raw-values -- *self` still shows the struct."""
        if not self.session or self.debugger.tag(value.type) != "Queen" or value.address is None:
            return None
        summary = self.session.summary(int(value.address))
        return Printer(summary) if summary else None

    def draw_board(self, width: int, height: int) -> tuple[str, list[str]]:
        if not self.session or not self.debugger.is_running():
            return "Board", ["Not running." if self.session else self.trouble]
        snapshot = take_snapshot(self.session.numbering, most_messages=2)
        heading = pictures.innermost_message(snapshot)
        headings = [heading] if len(heading) <= width else heading.split(": ")
        return "Board", [*headings, *pictures.board(snapshot).splitlines()]


class Printer(NamedTuple):
    summary: str

    def to_string(self) -> str:
        return self.summary


class GdbCommand(gdb.Command):
    def __init__(self, command: Command, program: Program) -> None:
        self.__doc__ = command.help
        self._command, self._program = command, program
        super().__init__(command.name, gdb.COMMAND_USER)

    def invoke(self, argument: str, from_tty: bool) -> None:
        if not self._program.session:
            raise gdb.GdbError(self._program.trouble)
        try:
            text = self._command.run(self._program.session, argument)
        except (Refusal, gdb.error) as error:
            raise gdb.GdbError(str(error)) from None
        if text:
            print(text)

    def complete(self, text: str, word: Optional[str]) -> list[str]:
        choices = self._command.completions(self._program.session) if self._program.session else []
        return [choice for choice in choices if choice.startswith(word or "")]


def install() -> None:
    with contextlib.suppress(gdb.error):
        gdb.execute("set debuginfod enabled off")  # or its question would interrupt the first run
    program = Program()
    for command in COMMANDS:
        GdbCommand(command, program)
    gdb.pretty_printers.append(program.find_printer)
    windows.install(program.draw_board)
    gdb.events.new_objfile.connect(program.attach_if_rebuilt)
    gdb.events.stop.connect(program.report_runaway)
    if program_file():
        program.attach()
