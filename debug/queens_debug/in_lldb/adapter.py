"""lldb as a Debugger: the half that runs the program."""
import contextlib
import os
from collections.abc import Iterator
from typing import Any

import lldb

from ..debugger import Refusal
from .keyboard import Keyboard
from .symbols import LldbSymbols, as_text

ADAPTERS = ("lldb-vscode", "lldb-dap", "lldb-mi", "codelldb")


class Lldb(LldbSymbols):
    """An editor hears nothing of a run that we wait for. So there, the last short stretch of each
    journey is left to run by itself."""

    def __init__(self, debugger: Any) -> None:
        super().__init__(debugger.GetSelectedTarget())
        self._debugger = debugger
        self.is_in_editor = lldb.SBHostOS.GetProgramFileSpec().GetFilename().startswith(ADAPTERS)
        self.hook: Any = None  # our own breakpoint
        self.is_travelling = False
        self.keyboard = Keyboard(debugger)
        self._shows_progress = False

    def ask(self, command: str) -> str:
        result = lldb.SBCommandReturnObject()
        self._debugger.GetCommandInterpreter().HandleCommand(command, result)
        return str(result.GetOutput() or "")

    def process_id(self) -> int:
        return int(self.target.GetProcess().GetProcessID())

    def is_running(self) -> bool:
        return self.target.GetProcess().GetState() in (lldb.eStateStopped, lldb.eStateCrashed)

    def has_crashed(self) -> bool:
        thread = self._thread
        was_interrupted = any(name in thread.GetStopDescription(80)
                              for name in ("SIGINT", "SIGSTOP"))
        return not was_interrupted and thread.GetStopReason() in (lldb.eStopReasonSignal,
                                                                  lldb.eStopReasonException)

    def is_in_call_from_prompt(self) -> bool:
        return False  # lldb passes over every breakpoint during such a call

    @contextlib.contextmanager
    def _waiting(self) -> Iterator[None]:
        """Otherwise lldb would come back to the prompt while the program is still running."""
        was_async = self._debugger.GetAsync()
        self._debugger.SetAsync(False)
        self.is_travelling, self.keyboard = True, Keyboard(self._debugger)
        self.keyboard.start()
        try:
            yield
        finally:
            self.keyboard.finish()
            self.is_travelling = False
            self._debugger.SetAsync(was_async)

    def _restart(self) -> None:
        self.keyboard.has_listener = False  # until the program reaches a hook
        if self.is_running():
            process = self.target.GetProcess()
            # Or lldb would report that the process has exited with status 9.
            process.GetBroadcaster().RemoveListener(self._debugger.GetListener())
            process.Kill()
        error = lldb.SBError()
        self.target.Launch(self.target.GetLaunchInfo(), error)
        if error.Fail():
            raise Refusal(f"lldb cannot start the program: {error.GetCString()}")

    def resume(self, restart: bool, quietly: bool) -> str:
        with self._waiting(), contextlib.suppress(KeyboardInterrupt):
            if restart:
                self._restart()
            else:
                self.target.GetProcess().Continue()
        if not self.is_running():
            return ""
        reason = self._thread.GetStopDescription(200)
        if self.keyboard.was_interrupted:
            reason = "Ctrl-C"
            self._finish_prologue(self._waiting())
        return f"Stopped: {reason}\n{self.show_frame()}"

    @contextlib.contextmanager
    def _not_waiting(self) -> Iterator[None]:
        was_async = self._debugger.GetAsync()
        self._debugger.SetAsync(True)
        try:
            yield
        finally:
            self._debugger.SetAsync(was_async)

    def land(self) -> str:
        self._finish_prologue(self._not_waiting() if self.is_in_editor else self._waiting())
        return "" if self.is_in_editor else self.show_frame()

    def leave_stopped(self) -> None:
        if self.is_in_editor and self.is_running():
            with self._not_waiting():
                self._thread.StepInstruction(True)

    def say(self, text: str) -> None:
        print(text, flush=True)

    def _finish_prologue(self, manner: contextlib.AbstractContextManager[None]) -> None:
        """lldb's own figure for its length is 0 if a function is written on one line."""
        frame = self._thread.GetFrameAtIndex(0)
        prologue = frame.GetFunction().GetStartAddress().GetLineEntry()
        body = prologue.GetEndAddress().GetLoadAddress(self.target)
        if frame.GetModule() == self._module and prologue.IsValid() and frame.GetPC() < body:
            with manner:
                self._thread.RunToAddress(body)

    def step(self, argument: str) -> str:
        """lldb's own step would stop at our hook, where the arguments are still rubbish."""
        with self._waiting():
            self.ask(f"thread step-in {argument}")
        if self.is_running() and not self.has_crashed():
            self._finish_prologue(self._waiting())
        return self.show_frame() if self.is_running() else "The program is not running."

    def show_frame(self) -> str:
        frame = self._thread.GetFrameAtIndex(0)
        entry = frame.GetLineEntry()
        if not entry.IsValid():
            return str(frame).strip()
        arguments = ", ".join(f"{value.GetName()}={as_text(value)}"
                              for value in frame.GetVariables(True, False, False, True))
        path, number = entry.GetFileSpec().fullpath, entry.GetLine()
        shown = path.removeprefix(os.getcwd() + os.sep)
        text = ""
        with contextlib.suppress(OSError, IndexError), open(path.encode(), "rb") as file:
            text = file.readlines()[number - 1].decode(errors="replace").rstrip()
        return f"{frame.GetFunctionName()} ({arguments}) at {shown}:{number}\n{number}\t{text}"

    @contextlib.contextmanager
    def students_breakpoints_suspended(self) -> Iterator[None]:
        points = [point for point in self.target.breakpoint_iter() if point != self.hook]
        suspended = [
            point for point in [*points, *self.target.watchpoint_iter()] if point.IsEnabled()]
        for point in suspended:
            point.SetEnabled(False)
        try:
            yield
        finally:
            for point in suspended:
                point.SetEnabled(True)

    def show_progress(self, text: str) -> None:
        if os.isatty(2) and (text or self._shows_progress):
            os.write(2, f"\r{text:60}\r".encode())
        self._shows_progress = bool(text)
