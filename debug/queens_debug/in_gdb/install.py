"""Adds the commands, the summary of a queen and the layout to gdb."""
import contextlib
import os
import subprocess
from collections.abc import Iterator
from typing import Any, Optional

import gdb

from ..chain import pictures
from ..commands import COMMANDS, Command
from ..conversation import innermost_message
from ..debugger import OPTIMISED, Refusal
from ..listings import list_objects
from ..session import Session
from . import windows
from .adapter import Gdb, is_optimised
from .hooks import GdbHook
from .symbols import program_file


class Program:
    """Follows the program that gdb has loaded, which changes when it is rebuilt."""

    def __init__(self) -> None:
        self.debugger = Gdb()
        self.session: Optional[Session] = None
        self.trouble = "No program is loaded; try `file build/eight-queens`."
        self._hooks: list[GdbHook] = []

    def attach(self) -> None:
        while self._hooks:
            self._hooks.pop().delete()
        try:
            self.session = Session(self.debugger)
        except Refusal as refusal:
            self.session, self.trouble = None, str(refusal)
            print(refusal)
            return
        numbering = self.session.numbering
        self._hooks = [GdbHook(self.debugger, hook) for hook in numbering.hooks()]
        if any(is_optimised(function.name) for function in numbering.code.functions):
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
        if not self.session or value.type.strip_typedefs().tag != "Queen" or value.address is None:
            return None
        summary = self.session.summary(int(value.address))
        if not summary:
            return None
        return (OpenPrinter if self.debugger.is_in_editor else Printer)(self.session, value,
                                                                        summary)

    def draw_board(self, width: int, height: int) -> tuple[str, list[str]]:
        """A program that has no chain has its objects there."""
        if not self.session or not self.debugger.is_running():
            return "Board", ["Not running." if self.session else self.trouble]
        heading = innermost_message(self.session.numbering)
        headings = [heading] if len(heading) <= width else heading.split(": ")
        if self.session.chain is None:
            return "Objects", [*headings, *list_objects(self.session.numbering).splitlines()]
        return "Board", [*headings, *pictures.board(self.session.snapshot()).splitlines()]


class Printer:
    def __init__(self, session: Session, value: gdb.Value, summary: str) -> None:
        self._chain, self._value, self._summary = session.chain, value, summary

    def to_string(self) -> str:
        return self._summary


class OpenPrinter(Printer):
    """An editor's variables pane can open this one."""

    def children(self) -> Iterator[tuple[str, gdb.Value]]:
        value, address = self._value, int(self._value.address)
        yield from ((field.name or "", value[field])
                    for field in value.type.strip_typedefs().fields())
        queen = self._chain and self._chain.memory.queen(address)
        for path, offset, shape in self._chain.own_members(queen) if self._chain and queen else []:
            yield path, gdb.Value(address + offset).cast(shape.raw.pointer()).dereference()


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


def find_a_shell() -> None:
    """gdb starts a program through $SHELL, and a login shell may be one that runs nothing."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        command = [os.environ.get("SHELL", "/bin/sh"), "-c", "exec /bin/sh -c 'exit 7'"]
        if subprocess.run(command, input=b"", capture_output=True, timeout=5).returncode == 7:
            return
    os.environ["SHELL"] = "/bin/sh"


def install() -> None:
    with contextlib.suppress(gdb.error):
        gdb.execute("set debuginfod enabled off")  # or its question would interrupt the first run
    program = Program()
    for command in COMMANDS:
        GdbCommand(command, program)
    gdb.pretty_printers.append(program.find_printer)
    windows.install(program.draw_board)
    find_a_shell()
    gdb.events.new_objfile.connect(program.attach_if_rebuilt)
    gdb.events.stop.connect(program.report_runaway)
    if program_file():
        program.attach()
