"""A stopped program as plain data: all that the pictures need."""
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Optional

from .numbering import Message, Numbering
from .objects import LARGEST_SIZE, Queen


@dataclass(frozen=True)
class Snapshot:
    open_messages: list[Message]  # innermost first
    chains: list[list[Queen]]  # each from right to left; several only if a neighbor is wrong
    inner: list[Queen]  # objects that have had a message, yet are outside the chain
    names: dict[int, str]

    @property
    def receiver(self) -> Optional[int]:
        return self.open_messages[0].receiver if self.open_messages else None

    @property
    def queens(self) -> list[Queen]:
        return [queen for chain in self.chains for queen in chain] + self.inner


def selves_in_frames(numbering: Numbering) -> set[int]:
    """Finds objects that have had no message: in Queen_init, say, or in a core file."""
    return {value for name, value, target in numbering.debugger.pointers(0, 500)
            if name == "self" and numbering.memory.generations(target) is not None}


def follow_neighbors(numbering: Numbering, start: Queen, seen: set[int]) -> Iterator[Queen]:
    queen: Optional[Queen] = start
    while queen and queen.address not in seen:
        seen.add(queen.address)
        yield queen
        queen = numbering.memory.queen(queen.neighbor)


def take_snapshot(numbering: Numbering, most_messages: Optional[int] = None) -> Snapshot:
    messages = list(itertools.islice(numbering.open_messages(), most_messages))
    addresses = numbering.receivers or selves_in_frames(numbering)
    known = sorted(filter(None, map(numbering.memory.queen, addresses)),
                   key=lambda queen: -queen.column)
    inner = [queen for queen in known if numbering.name_of(queen.address).endswith("'")]
    seen: set[int] = set()
    chains = [list(itertools.islice(follow_neighbors(numbering, queen, seen), LARGEST_SIZE + 1))
              for queen in known if queen not in inner]
    named = addresses | seen | {chain[-1].neighbor for chain in chains if chain}
    return Snapshot(messages, [chain for chain in chains if chain],
                    [queen for queen in inner if queen.address not in seen],
                    {address: numbering.name_of(address) for address in named})
