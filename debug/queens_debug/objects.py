"""The program's objects: which struct each one is, and its name. Any pointer may be wild.

A variable is what it was declared as. A block of the heap is the struct of its size that a variable
could point to, where it was made or in a method that gets it. Anything else is what the pointer to
it says. Objects are named as in the trace, in order of first appearance.
"""
import bisect
import collections
from dataclasses import dataclass
from typing import NamedTuple, Optional

from .debugger import Debugger, Function, Kind, Type, Variable
from .shapes import Field, Shape

FRAMES_THAT_MAY_ALLOCATE = 3  # malloc is often called in a helper


@dataclass(eq=False)
class Object:
    address: int
    shape: Shape
    name: str = ""  # none until it first appears
    is_gone: bool = False


class Region(NamedTuple):
    start: int
    size: int
    shapes: list[Shape]  # what it may be, or be an array of
    static_name: str = ""


def describe_bad_pointer(address: int) -> str:
    return f"wild pointer {address:#x}" if address else "NULL"


class Objects:
    """Those of one run."""

    def __init__(self, debugger: Debugger) -> None:
        self.debugger = debugger
        self._stack_start = self._stack_pointer = 0
        self._starts: list[int] = []  # of the regions, in order
        self._regions: dict[int, Region] = {}
        self._inside: dict[int, dict[int, Object]] = {}  # for each region's start
        self._counts: collections.Counter[str] = collections.Counter()
        self._freed: dict[int, Object] = {}  # where a dangling pointer may still lead
        self.named: list[Object] = []
        self._statics: Optional[list[Region]] = None

    def number(self, address: int, size: int = 8, signed: bool = False) -> Optional[int]:
        data = self.debugger.read(address % 2**64, size)
        return int.from_bytes(data, "little", signed=signed) if data else None

    def text(self, address: int) -> Optional[str]:
        # The longer read fails where the text is near the end of its page.
        data = self.debugger.read(address, 64) or self.debugger.read(address, -address % 4096 or 1)
        text = data.partition(b"\0")[0].decode(errors="replace") if data else None
        return text and "".join(letter if letter.isprintable() else "?" for letter in text)

    def _region_of(self, variable: Variable, static_name: str = "") -> Region:
        shape = Shape(self.debugger, variable.type)
        return Region(variable.address, shape.size, [shape.item], static_name)

    def _add(self, region: Region) -> Region:
        self.forget(region.start, region.size)
        bisect.insort(self._starts, region.start)
        self._regions[region.start], self._inside[region.start] = region, {}
        return region

    def forget(self, start: int, size: int = 1) -> None:
        """The regions that begin among these bytes have ended."""
        first, last = (bisect.bisect_left(self._starts, edge) for edge in (start, start + size))
        for each in self._starts[first:last]:
            del self._regions[each]
            for found in self._inside.pop(each).values():
                found.is_gone = True
        del self._starts[first:last]

    def note_free(self, address: int) -> None:
        self._freed.update(self._inside.get(address, {}))
        self.forget(address)

    def note_stack(self, stack_pointer: int) -> None:
        self._stack_start = max(self._stack_start, stack_pointer)
        if 0 < self._stack_pointer < stack_pointer:
            self.forget(self._stack_pointer, stack_pointer - self._stack_pointer)
        self._stack_pointer = stack_pointer

    def _structs_of(self, size: int, pointers: list[Type]) -> list[Shape]:
        targets = filter(None, (Shape(self.debugger, each).target for each in pointers))
        return [
            *{each.name: each for each in targets if each.members and each.size == size}.values()]

    def note_block(self, address: int, size: int) -> None:
        """malloc has just returned."""
        for frame in range(FRAMES_THAT_MAY_ALLOCATE):
            shapes = self._structs_of(size,
                                      [each.type for each in self.debugger.variables(frame, 1)])
            if shapes:
                break
        self._add(Region(address, size, shapes))

    def statics(self) -> list[Region]:
        if self._statics is None:
            regions = (self._region_of(each, each.name) for each in self.debugger.statics())
            self._statics = [self._add(region) for region in regions if region.size > 0]
        return self._statics

    def _local_at(self, address: int) -> Optional[Region]:
        frames = enumerate(self.debugger.frames())
        above = next((index for index, frame in frames if frame.stack_pointer > address), None)
        first = (above or sum(1 for _ in self.debugger.frames())) - 1
        regions = map(self._region_of, self.debugger.variables(first, 1))
        found = next((each for each in regions if 0 <= address - each.start < each.size), None)
        return found and self._add(found)

    def _region_at(self, address: int) -> Optional[Region]:
        self.statics()
        index = bisect.bisect_right(self._starts, address) - 1
        region = self._regions[self._starts[index]] if index >= 0 else None
        if region and address < region.start + region.size:
            return region
        return (self._local_at(address)
                if self._stack_pointer <= address < self._stack_start else None)

    def at(self, address: int, declared: Optional[Shape]) -> Optional[Object]:
        """The one that this points to, or into. `declared` is what the pointer says that it is."""
        declared = declared if declared and declared.members else None
        region = self._region_at(address) if address else None
        if region is None:
            if address in self._freed:
                return self._freed[address]
            if declared is None or not self.debugger.read(address, 1):
                return None
            region = self._add(Region(address, declared.size, [declared]))
        shapes = [shape for shape in region.shapes if shape.members]
        if len(shapes) > 1:
            shapes = [shape for shape in shapes if declared and declared.name in shape.ancestry]
        is_known = len(shapes) == 1
        start = address - (address - region.start) % shapes[0].size if is_known else address
        inside, shape = self._inside[region.start], shapes[0] if is_known else declared
        if start not in inside and shape is not None:
            is_named = region.static_name and shape.is_table and region.size == shape.size
            inside[start] = Object(start, shape, region.static_name if is_named else "")
        return inside.get(start)

    def receiver(self, address: int, declared: Shape, method: Function) -> Optional[Object]:
        """If `self` is a `void *`, the method's variables or the sender's may say what it is."""
        region = self._regions.get(address)
        if region and not region.shapes and not self._inside[address]:
            region.shapes.extend(self._structs_of(region.size, self.debugger.types_in(method)))
        found = self.at(address, declared)
        for variable in [] if found else self.debugger.variables(1, 1):
            if self.number(variable.address) == address:
                found = found or self.at(address, Shape(self.debugger, variable.type).target)
        return found

    def through(self, owner: Object, link: Field) -> Optional[Object]:
        return self.at(self.number(owner.address + link.offset) or 0, link.shape.target)

    def name(self, found: Object) -> str:
        if not found.name:
            stem = found.shape.name or "struct"
            self._counts[stem] += 1
            found.name = f"{stem}{'_' if stem[-1].isdigit() else ''}{self._counts[stem]}"
            self.named.append(found)
        return found.name

    def numbers_in(self, owner: Object) -> bytes:
        """Its fields that are numbers. Pointers may be others in each run."""
        data = self.debugger.read(owner.address, owner.shape.size) or b""
        return b"".join(data[offset:offset + shape.size] for _, offset, shape in owner.shape.fields
                        if shape.is_whole_number or shape.kind is Kind.FLOAT)

    def name_neighbors(self, owner: Object) -> None:
        for link in owner.shape.links:
            found = self.through(owner, link)
            if found:
                self.name(found)
