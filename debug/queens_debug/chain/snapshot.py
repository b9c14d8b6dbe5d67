"""The queens of a stopped program as plain data: all that the pictures need."""
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Optional

from ..shapes import Shape
from .numbering import ChainNumbering
from .queens import LARGEST_SIZE, Queen


@dataclass(frozen=True)
class Snapshot:
    receiver: Optional[int]  # of the innermost open message to a queen
    square: tuple[int, ...]  # empty unless that is canAttack
    chains: list[list[Queen]]  # each from right to left; several only if a neighbor is wrong
    inner: list[Queen]  # objects that have had a message, yet are outside the chain
    names: dict[int, str]

    @property
    def queens(self) -> list[Queen]:
        return [queen for chain in self.chains for queen in chain] + self.inner


def selves_in_frames(numbering: ChainNumbering) -> set[int]:
    """Finds objects that have had no message: in Queen_init, say, or in a core file."""
    debugger = numbering.debugger
    selves = [(Shape(debugger, each.type).target, each.address)
              for each in debugger.variables(0, 500) if each.name == "self"]
    return {numbering.objects.number(place) or 0 for target, place in selves
            if target and "Queen" in target.ancestry}


def follow_neighbors(numbering: ChainNumbering, start: Queen, seen: set[int]) -> Iterator[Queen]:
    queen: Optional[Queen] = start
    while queen and queen.address not in seen:
        seen.add(queen.address)
        yield queen
        queen = numbering.memory.queen(queen.neighbor)


def take_snapshot(numbering: ChainNumbering) -> Snapshot:
    to_queens = (each for each in numbering.open_messages()
                 if each.call.pointer in numbering.queens and not each.number.part)
    message = next(to_queens, None)
    addresses = set(numbering.queens) or selves_in_frames(numbering)
    known = sorted(filter(None, map(numbering.memory.queen, addresses)),
                   key=lambda queen: -queen.column)
    inner = [queen for queen in known if numbering.queens_name(queen.address).endswith("'")]
    seen: set[int] = set()
    chains = [list(itertools.islice(follow_neighbors(numbering, queen, seen), LARGEST_SIZE + 1))
              for queen in known if queen not in inner]
    named = addresses | seen | {chain[-1].neighbor for chain in chains if chain}
    return Snapshot(message.call.pointer if message else None,
                    message.values if message and message.selector == "canAttack" else (),
                    [chain for chain in chains if chain],
                    [queen for queen in inner if queen.address not in seen],
                    {address: numbering.queens_name(address) for address in named})
