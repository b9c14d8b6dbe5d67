"""What a rule may look at."""
from dataclasses import dataclass
from functools import cached_property
from typing import Optional

from behaviour import Behaviour, Case
from bench import Bench
from compare import Difference
from facts import Observation, Facts

from .compiler import Diagnostic

Finding = Optional[tuple[str, str]]  # a headline and advice


@dataclass
class Inquiry:
    bench: Bench
    facts: Facts  # of the run that has failed
    # The rest are only for a class of queen.
    difference: Optional[Difference] = None
    reference: Behaviour = Behaviour("")
    student: Behaviour = Behaviour("")

    @property
    def case(self) -> Optional[Case]:
        return self.difference.case if self.difference else None

    @property
    def scene(self) -> str:
        return str(self.difference.key[0]) if self.difference else "program"

    @property
    def reason(self) -> str:
        return str(self.facts.stop.get("reason", ""))

    @property
    def making(self) -> Facts:
        """Of a run in which an object of every class is made."""
        is_made_already = self.scene in ("end", "program")
        return self.facts if is_made_already else self.bench.summarize("make", 4).facts

    @cached_property
    def lines_run(self) -> set[tuple[str, int]]:
        return self.facts.lines_of(self.facts.functions_run)

    @property
    def places(self) -> set[tuple[str, int]]:
        """The lines that were running when the run stopped."""
        frames = [frame["place"] for frame in self.facts.stop.get("stack", []) if "place" in frame]
        return {(place["file"], place["line"]) for place in frames}

    @property
    def warnings(self) -> list[Diagnostic]:
        return [warning for warning in self.bench.warnings if warning.place in self.lines_run]

    @property
    def habits(self) -> Observation:
        """The answer's; see classes.py."""
        return self.reference.seen("habits") or {"added": [], "supers": {}}

    @property
    def is_leak(self) -> bool:
        return self.difference is not None and self.difference.code == "leak"
