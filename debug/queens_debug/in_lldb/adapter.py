"""lldb as a Debugger."""
import contextlib
import itertools
import os
import threading
from collections.abc import Iterator
from typing import Any, Optional

import lldb

from ..debugger import Frame, Function, Member, Refusal, Type


class Lldb:
    def __init__(self, debugger: Any) -> None:
        self._debugger = debugger
        self.target = debugger.GetSelectedTarget()
        self.hook: Any = None  # our own breakpoint
        self.is_travelling = False
        self.was_interrupted = False
        self._shows_progress = False

    @property
    def _thread(self) -> Any:
        return self.target.GetProcess().GetSelectedThread()

    def ask(self, command: str) -> str:
        result = lldb.SBCommandReturnObject()
        self._debugger.GetCommandInterpreter().HandleCommand(command, result)
        return str(result.GetOutput() or "")

    def machine(self) -> str:
        return str(self.target.GetTriple())

    def read(self, address: int, size: int) -> Optional[bytes]:
        error = lldb.SBError()
        data: Optional[bytes] = self.target.GetProcess().ReadMemory(address, size, error)
        return data if error.Success() and data and len(data) == size else None

    def function_at(self, address: int) -> Optional[Function]:
        place = self.target.ResolveLoadAddress(address)
        name = place.GetFunction().GetName()
        return Function(name, place.GetCompileUnit().GetFileSpec().GetFilename()) if name else None

    def type_named(self, name: str) -> Optional[Type]:
        found = self.target.GetModuleAtIndex(0).FindFirstType(name)
        return found if found.IsValid() else None

    def variable_at(self, address: int) -> Optional[tuple[str, Type]]:
        name = self.target.ResolveLoadAddress(address).GetSymbol().GetName()
        for variable in self.target.FindGlobalVariables(name, 8) if name else []:
            if variable.GetLoadAddress() == address:
                return name, variable.GetType()
        return None

    def members(self, struct: Type) -> list[Member]:
        struct = struct.GetCanonicalType()
        fields = struct.fields if struct.GetTypeClass() == lldb.eTypeClassStruct else []
        return [
            Member(field.GetName() or "", field.GetOffsetInBytes(), field.GetType())
            for field in fields
            if not field.IsBitfield()
        ]

    def tag(self, struct: Type) -> str:
        return str(struct.GetCanonicalType().GetUnqualifiedType().GetName())

    def is_function_pointer(self, candidate: Type) -> bool:
        return bool(candidate.GetCanonicalType().GetPointeeType().IsFunctionType())

    def show(self, value_type: Type, address: int) -> str:
        return describe(
            self.target.CreateValueFromAddress(
                "field", self.target.ResolveLoadAddress(address), value_type
            )
        )

    def frames(self) -> Iterator[Frame]:
        thread = self._thread
        for index in itertools.count():
            frame = thread.GetFrameAtIndex(index)
            if not frame.IsValid():
                return
            yield Frame(
                frame.GetSP(),
                frame.GetPC(),
                frame.GetFunction().GetStartAddress().GetLoadAddress(self.target),
            )

    def pointers(self, first_frame: int, frames: int) -> Iterator[tuple[str, int, Type]]:
        for index in range(first_frame, first_frame + frames):
            for variable in self._thread.GetFrameAtIndex(index).GetVariables(
                True, True, False, True
            ):
                pointer = variable.GetType().GetCanonicalType()
                if pointer.IsPointerType():
                    value = variable.GetValueAsUnsigned()
                    yield variable.GetName(), value, pointer.GetPointeeType()

    def is_running(self) -> bool:
        return self.target.GetProcess().GetState() in (lldb.eStateStopped, lldb.eStateCrashed)

    def has_crashed(self) -> bool:
        thread = self._thread
        was_interrupted = any(
            name in thread.GetStopDescription(80) for name in ("SIGINT", "SIGSTOP")
        )
        return not was_interrupted and thread.GetStopReason() in (
            lldb.eStopReasonSignal,
            lldb.eStopReasonException,
        )

    def is_in_call_from_prompt(self) -> bool:
        return False  # lldb passes over every breakpoint during such a call

    def _stop_on_ctrl_c(self, finished: threading.Event) -> None:
        """While one of our commands runs, Ctrl-C only sets a flag."""
        interpreter = self._debugger.GetCommandInterpreter()
        is_interrupted = getattr(self._debugger, "InterruptRequested", interpreter.WasInterrupted)
        while not finished.wait(0.1):
            if is_interrupted():
                self.was_interrupted = True
                if not finished.wait(0.5):  # it is in a loop that reaches no hook
                    self.target.GetProcess().SendAsyncInterrupt()
                return

    @contextlib.contextmanager
    def _waiting(self) -> Iterator[None]:
        """Otherwise lldb would come back to the prompt while the program is still running."""
        was_async, finished = self._debugger.GetAsync(), threading.Event()
        self._debugger.SetAsync(False)
        self.is_travelling, self.was_interrupted = True, False
        threading.Thread(target=self._stop_on_ctrl_c, args=[finished], daemon=True).start()
        try:
            yield
        finally:
            finished.set()
            self.is_travelling = False
            self._debugger.SetAsync(was_async)

    def _restart(self) -> None:
        if self.is_running():
            self.target.GetProcess().Kill()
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
        reason = "Ctrl-C" if self.was_interrupted else self._thread.GetStopDescription(200)
        if self.was_interrupted:
            self.land()
        return f"Stopped: {reason}\n{self.show_frame()}"

    def land(self) -> None:
        frame = self._thread.GetFrameAtIndex(0)
        function = frame.GetFunction()
        body = (
            function.GetStartAddress().GetLoadAddress(self.target) + function.GetPrologueByteSize()
        )
        if function.IsValid() and frame.GetPC() < body:
            with self._waiting():
                self._thread.RunToAddress(body)

    def step(self, argument: str) -> str:
        """lldb's own step would stop at our hook, where the arguments are still rubbish."""
        with self._waiting():
            self.ask(f"thread step-in {argument}")
        if self.is_running() and not self.has_crashed():
            self.land()
        return self.show_frame() if self.is_running() else "The program is not running."

    def show_frame(self) -> str:
        frame = self._thread.GetFrameAtIndex(0)
        entry = frame.GetLineEntry()
        if not entry.IsValid():
            return str(frame).strip()
        arguments = ", ".join(
            f"{value.GetName()}={describe(value)}"
            for value in frame.GetVariables(True, False, False, True)
        )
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
            point for point in [*points, *self.target.watchpoint_iter()] if point.IsEnabled()
        ]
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


def describe(value: Any) -> str:
    """As gdb would print it."""
    if value.GetType().IsPointerType():
        return f"{value.GetValueAsUnsigned():#x}"
    if value.GetValue() or value.GetSummary():
        return str(value.GetValue() or value.GetSummary())
    is_array = value.GetType().IsArrayType()
    parts = [
        describe(part) if is_array else f"{part.GetName()} = {describe(part)}"
        for part in itertools.islice(value, 200)
    ]
    return f"{{{', '.join(parts)}}}"
