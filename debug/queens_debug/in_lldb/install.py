"""Adds the commands and the summary of a queen to lldb, which finds functions by their names."""
import ctypes
import sys
from typing import Any, Optional

from ..commands import COMMANDS, Command
from ..debugger import OPTIMISED, Refusal
from ..numbering import Hook
from ..session import Session
from .adapter import Lldb


class Program:
    """The program that lldb has loaded."""

    def __init__(self) -> None:
        self.session: Optional[Session] = None
        self.hooks: dict[int, list[Hook]] = {}  # by the address in the program's file
        self.trouble = (
            "No program is loaded; try `lldb -s debug/queens.lldb -- build/eight-queens`.")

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
        self._set_hooks(self.session)

    def _set_hooks(self, session: Session) -> None:
        """They are all one breakpoint, which is hidden from the student."""
        debugger = self.debugger
        for hook in session.numbering.hooks():
            start = debugger.own[hook.function[:2]].GetStartAddress().GetFileAddress()
            self.hooks.setdefault(start + hook.offset, []).append(hook)
        debugger.ask(f"breakpoint set -P {__name__}.Resolver")
        debugger.hook = debugger.target.GetBreakpointAtIndex(debugger.target.GetNumBreakpoints()
                                                             - 1)
        debugger.hook.SetScriptCallbackFunction(f"{__name__}.on_hook")
        debugger.ask("breakpoint name configure -L false -D false -A false queens")
        debugger.hook.AddName("queens")
        if any(function.GetIsOptimized() for function in debugger.own.values()):
            print(OPTIMISED)


program = Program()


class Resolver:
    """Tells lldb where our breakpoint is, each time that it loads the program."""

    def __init__(self, point: Any, arguments: Any, internal_dict: Any) -> None:
        self._point = point

    def __callback__(self, context: Any) -> None:
        if context.module == program.debugger.target.GetModuleAtIndex(0):
            for address in program.hooks:
                self._point.AddLocation(context.module.ResolveFileAddress(address))


def on_hook(frame: Any, location: Any, internal_dict: Any) -> bool:
    def register(name: str) -> int:
        return int(frame.FindRegister(name).GetValueAsUnsigned())

    thread = frame.GetThread()
    if not program.session or thread != thread.GetProcess().GetThreadAtIndex(0):
        return False
    program.debugger.keyboard.has_listener = True
    hooks = program.hooks[location.GetAddress().GetFileAddress()]
    stops = any([hook.action(frame.GetPC(), register) for hook in hooks])
    if stops and not program.debugger.is_travelling:
        print(program.session.traveller.news_of_a_runaway())
    return stops or (program.debugger.is_travelling and program.debugger.keyboard.was_interrupted)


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


def can_fix_addresses() -> bool:
    """lldb asks Linux to, and will not start a program if a container forbids it."""
    if sys.platform != "linux":
        return True
    personality, no_randomize = ctypes.CDLL(None).personality, 0x40000
    before = personality(0xFFFFFFFF)
    is_allowed = personality(before | no_randomize) != -1
    personality(before)
    return bool(is_allowed)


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
    if not can_fix_addresses():
        debugger.HandleCommand("settings set target.disable-aslr false")
    program.attach(debugger)
