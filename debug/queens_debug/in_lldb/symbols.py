"""The half of the Debugger that looks at lldb's program and changes nothing."""
import itertools
import re
from collections.abc import Iterator
from typing import Any, Optional

import lldb

from ..debugger import (Description, Frame, Function, Instruction, Kind, Member, Refusal, Type,
                        Variable)


def as_text(value: Any) -> str:
    """As gdb would print it."""
    if value.GetType().IsPointerType():
        return f"{value.GetValueAsUnsigned():#x}"
    if value.GetValue() or value.GetSummary():
        return str(value.GetValue() or value.GetSummary())
    is_array = value.GetType().IsArrayType()
    parts = [
        as_text(part) if is_array else f"{part.GetName()} = {as_text(part)}"
        for part in itertools.islice(value, 200)]
    return f"{{{', '.join(parts)}}}"


def kind_of(plain: Type) -> tuple[Kind, list[Type]]:
    flags = plain.GetTypeFlags()
    if plain.IsPointerType():
        return Kind.POINTER, [plain.GetPointeeType()]
    if plain.IsArrayType():
        return Kind.ARRAY, [plain.GetArrayElementType()]
    if plain.IsFunctionType():
        return Kind.FUNCTION, [plain.GetFunctionReturnType(), *plain.GetFunctionArgumentTypes()]
    if plain.GetTypeClass() == lldb.eTypeClassStruct:
        return Kind.STRUCT, []
    if flags & (lldb.eTypeIsInteger | lldb.eTypeIsEnumeration):
        is_signed = flags & (lldb.eTypeIsSigned | lldb.eTypeIsEnumeration)
        return Kind.SIGNED if is_signed else Kind.UNSIGNED, []
    return Kind.FLOAT if flags & lldb.eTypeIsFloat else Kind.OTHER, []


class LldbSymbols:
    def __init__(self, target: Any) -> None:
        self.target = target
        self._module = target.GetModuleAtIndex(0)
        self.own: dict[tuple[str, str], Any] = {}  # lldb's object for each function

    @property
    def _thread(self) -> Any:
        return self.target.GetProcess().GetSelectedThread()

    @property
    def _main_thread(self) -> Any:
        return self.target.GetProcess().GetThreadAtIndex(0)

    def machine(self) -> str:
        return str(self.target.GetTriple())

    def read(self, address: int, size: int) -> Optional[bytes]:
        error = lldb.SBError()
        data: Optional[bytes] = self.target.GetProcess().ReadMemory(address, size, error)
        return data if error.Success() and data and len(data) == size else None

    def _as_function(self, place: Any) -> Optional[Function]:
        function = place.GetFunction()
        if not function.IsValid():
            return None
        return Function(function.GetName(), place.GetCompileUnit().GetFileSpec().fullpath,
                        function.GetStartAddress().GetLoadAddress(self.target), function.GetType(),
                        place.GetModule() == self._module)

    def functions(self) -> list[Function]:
        places = [symbol.GetStartAddress() for symbol in self._module
                  if symbol.GetType() == lldb.eSymbolTypeCode]
        found = {function[:2]: (function, place) for place in places
                 if (function := self._as_function(place))}
        self.own = {key: place.GetFunction() for key, (_, place) in found.items()}
        return [function for function, _ in found.values()]

    def function_at(self, address: int) -> Optional[Function]:
        return self._as_function(self.target.ResolveLoadAddress(address))

    def disassemble(self, function: Function) -> list[Instruction]:
        own, target = self.own[function[:2]], self.target
        start = own.GetStartAddress().GetFileAddress()
        return [Instruction(each.GetAddress().GetFileAddress() - start, each.GetMnemonic(target),
                            each.GetOperands(target).strip(),
                            re.sub("^symbol stub for: | .*", "", each.GetComment(target) or ""))
                for each in own.GetInstructions(target)]

    def types_in(self, function: Function) -> list[Type]:
        block = self.own[function[:2]].GetBlock()
        return [value.GetType() for value in block.GetVariables(self.target, True, True, False)]

    def type_named(self, name: str) -> Optional[Type]:
        found = self._module.FindFirstType(name)
        return found if found.IsValid() else None

    def describe(self, any_type: Type) -> Description:
        name, plain = "", any_type.GetUnqualifiedType()
        while plain.IsTypedefType():
            name, plain = plain.GetName(), plain.GetTypedefedType().GetUnqualifiedType()
        tag = plain.GetName() or ""
        kind, parts = kind_of(plain)
        return Description(kind, tag if tag.isidentifier() else name, plain.GetByteSize(), parts)

    def members(self, struct: Type) -> list[Member]:
        return [Member(field.GetName() or "", field.GetOffsetInBytes(), field.GetType())
                for field in struct.GetCanonicalType().fields if not field.IsBitfield()]

    def show(self, value_type: Type, address: int) -> str:
        place = self.target.ResolveLoadAddress(address)
        return as_text(self.target.CreateValueFromAddress("field", place, value_type))

    def evaluate(self, expression: str) -> tuple[int, Type]:
        frame = self._thread.GetSelectedFrame()
        value = frame.GetValueForVariablePath(expression)
        if not value.IsValid():
            value = frame.EvaluateExpression(expression)
        if value.GetError().Fail():
            text = value.GetError().GetCString()  # there is a warning for each of gcc's macros
            raise Refusal(re.sub(r"(?s).*error: (<.*?>:\d+:\d+: )?", "", text).partition("\n")[0])
        plain = value.GetType().GetCanonicalType()
        if plain.IsPointerType():
            return value.GetValueAsUnsigned(), plain.GetPointeeType()
        return value.GetLoadAddress(), value.GetType()

    def statics(self) -> list[Variable]:
        names = {
            symbol.GetName() for symbol in self._module if symbol.GetType() == lldb.eSymbolTypeData}
        values = [value for name in names if name
                  for value in self._module.FindGlobalVariables(self.target, name, 100)]
        for function in self.own.values():
            values += function.GetBlock().GetVariables(self.target, False, False, True)
        return [
            Variable(value.GetName(), value.GetLoadAddress(), value.GetType()) for value in values
            if value.GetAddress().GetModule() == self._module]

    def frames(self) -> Iterator[Frame]:
        thread = self._main_thread
        for index in itertools.count():
            frame = thread.GetFrameAtIndex(index)
            if not frame.IsValid():
                return
            entry = frame.GetFunction().GetStartAddress().GetLoadAddress(self.target)
            yield Frame(frame.GetSP(), frame.GetPC(), entry)

    def caller(self) -> Optional[tuple[int, int]]:
        frame = self._main_thread.GetFrameAtIndex(1)
        return (frame.GetSP(), frame.GetPC()) if frame.IsValid() else None

    def variables(self, first_frame: int, frames: int) -> Iterator[Variable]:
        for index in range(first_frame, first_frame + frames):
            frame = self._main_thread.GetFrameAtIndex(index)
            for value in frame.GetVariables(True, True, False, True):
                yield Variable(value.GetName(), value.GetLoadAddress(), value.GetType())
