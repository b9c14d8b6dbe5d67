"""Adds the commands and the summary of a queen to lldb, which finds functions by their names."""
import shlex
from typing import Any, Optional

import lldb

from ..commands import COMMANDS, Command, Session
from ..debugger import DRIVER_FILES, OPTIMISED, Refusal
from .adapter import Lldb


class Program:
    """The program that lldb has loaded."""

    def __init__(self) -> None:
        self.session: Optional[Session] = None
        self.trouble = (
            "No program is loaded; try `lldb -s debug/queens.lldb -- build/eight-queens`."
        )

    def attach(self, debugger: Any) -> None:
        self.debugger = Lldb(debugger)
        if not self.debugger.target.IsValid():
            return
        try:
            self.session = Session(self.debugger)
        except Refusal as refusal:
            self.trouble = str(refusal)
            print(refusal)
            return
        self._hook_every_function()

    def _hook_every_function(self) -> None:
        """One breakpoint, hidden from the student, at the first instruction of each."""
        target = self.debugger.target
        module = target.GetModuleAtIndex(0)
        starts = [
            symbol.GetStartAddress()
            for symbol in module
            if symbol.GetType() == lldb.eSymbolTypeCode
        ]
        functions = [start.GetFunction() for start in starts if may_be_hooked(start)]
        names = "".join(f" -n {function.GetName()}" for function in functions)
        file = shlex.quote(module.GetFileSpec().GetFilename())
        self.debugger.ask(f"breakpoint set --skip-prologue false -s {file}{names}")
        hook = self.debugger.hook = target.GetBreakpointAtIndex(target.GetNumBreakpoints() - 1)
        hook.SetScriptCallbackFunction(f"{__name__}.on_entry")
        self.debugger.ask("breakpoint name configure -L false -D false -A false queens")
        hook.AddName("queens")
        if any(function.GetIsOptimized() for function in functions):
            print(OPTIMISED)


def may_be_hooked(start: Any) -> bool:
    name, file = start.GetFunction().GetName(), start.GetCompileUnit().GetFileSpec()
    is_driver = file.GetFilename() in DRIVER_FILES and "workbench" in file.fullpath
    return bool(name) and (name == "main" or not is_driver)


program = Program()


def on_entry(frame: Any, location: Any, internal_dict: Any) -> bool:
    def register(name: str) -> int:
        return int(frame.FindRegister("lr" if name == "x30" else name).GetValueAsUnsigned())

    if not program.session:
        return False
    stops = program.session.numbering.enter(frame.GetFunctionName(), frame.GetPC(), register)
    if stops and not program.debugger.is_travelling:
        print(program.session.traveller.news_of_a_runaway())
    return stops or (program.debugger.is_travelling and program.debugger.was_interrupted)


def step(debugger: Any, argument: str, result: Any, internal_dict: Any) -> None:
    """Run one line, going into any function that it calls."""
    result.AppendMessage(program.debugger.step(argument))


def summary(value: Any, internal_dict: Any) -> str:
    return (program.session and program.session.summary(value.GetLoadAddress())) or ""


class LldbCommand:
    command: Command

    def __init__(self, debugger: Any, internal_dict: Any) -> None:
        pass

    def __call__(self, debugger: Any, argument: str, context: Any, result: Any) -> None:
        try:
            if not program.session:
                raise Refusal(program.trouble)
            result.AppendMessage(self.command.run(program.session, argument))
        except Refusal as refusal:
            result.SetError(str(refusal))

    def get_short_help(self) -> str:
        return self.command.help.partition("\n")[0]

    def get_long_help(self) -> str:
        return self.command.help.partition("\n")[2]


def install(debugger: Any) -> None:
    debugger.HandleCommand(f"script import {__name__}")
    for command in COMMANDS:
        name = command.action.__name__
        globals()[name] = type(name, (LldbCommand,), {"command": command})
        debugger.HandleCommand(f"command script add -c {__name__}.{name} {command.name}")
    for name in "step", "s":
        debugger.HandleCommand(f"command unalias {name}")
        debugger.HandleCommand(f"command script add -f {__name__}.step {name}")
    debugger.HandleCommand(f"type summary add --skip-pointers -F {__name__}.summary Queen")
    program.attach(debugger)
