"""A student's program that is no class: it has its own main, or gets one from a demands.c."""
import copy
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Callable, Optional

from bench import Bench, Run
from explain.rules import Inquiry, name_the_cause
from explain.words import stop_mistake, where
from facts import Facts, Observation
from libraries import library_settings
from mistake import Mistake

FURTHEST_MESSAGE = 10000  # a debugger takes a few seconds to reach it


def what_is_freed(leak: Observation, facts: Facts) -> str:
    """Says where to look: at a free that misses this block, or for one that is not there."""
    for free in facts.of("free"):
        if free.get("made") == leak["place"]:
            return (f"Other blocks from that line are freed{where(free)}. Check that this reaches "
                    "each one: see where its loop starts and ends.")
    freeing = [name for name in facts.functions if re.search("(?i)free|destroy|delete", name)]
    if idle := [name for name in freeing if name not in facts.functions_run]:
        return f"{idle[0]} is never called."
    has_run = f" {freeing[0]} runs, but does not free it." if len(freeing) == 1 else ""
    return f"Each block from malloc needs its own call of free.{has_run}"


class Program:
    """What a @program_check is given."""

    def __init__(self, bench: Bench, driver: Path, libraries: Sequence[str] = ()) -> None:
        self.bench, self._libraries = bench, libraries
        self._drivers = [driver] if driver.exists() else []
        self.runs: dict[tuple[tuple[str, ...], str], Run] = {}
        self._latest: Optional[tuple[tuple[str, ...], str]] = None

    def with_other_runs(self) -> "Program":
        """The same built program, with a list of runs of its own."""
        other = copy.copy(self)
        other.runs, other._latest = {}, None
        return other

    def afresh(self, action: Callable[[], Optional[str]]) -> Optional[str]:
        """Runs a check, whose mistake must not be explained from another check's run."""
        self._latest = None
        return action()

    def build(self) -> None:
        flags, libraries = (library_settings(option, self._libraries) if self._libraries else []
                            for option in ("--cflags", "--libs"))
        advice = ("Define every function that the task names or that you call, with just that "
                  "name. One that another file calls must not be static.")
        self.bench.build("SUMMARY_OBJECTS", advice, self._drivers, flags, libraries)

    def run(self, *arguments: object, typed: str = "", may_crash: bool = False) -> Run:
        """`typed` is its input. A crash, a runaway or a misuse of memory is raised as a Mistake."""
        self._latest = key = tuple(map(str, arguments)), typed
        if key not in self.runs:
            self.runs[key] = self.bench.launch(*arguments, typed=typed)
        done = self.runs[key]
        if done.facts.stop and not may_crash:
            mistake = stop_mistake(done.facts)
            mistake.message = done.facts.messages if done.facts.messages < FURTHEST_MESSAGE else 0
            raise mistake
        return done

    def under(self, main: str) -> "Program":
        """The student's first file, built with this C text as the rest of the program."""
        return build_under(main.encode(), self.bench, self._libraries)

    def compiles(self, text: str) -> bool:
        return self.bench.compiles(text)

    def forbid_leaks(self) -> None:
        for self._latest, done in self.runs.items():
            for leak in done.facts.mine("leak"):
                raise Mistake(f"A leak: a block that is allocated{where(leak)} is never freed.",
                              advice=what_is_freed(leak, done.facts), code="leak")

    def explain(self, mistake: Mistake) -> None:
        """From the latest run."""
        if self._latest is None:
            return
        arguments, typed = self._latest
        done = self.runs.get(self._latest, Run(None, "", "", Facts(""), ""))
        if not self._drivers:
            mistake.arguments = list(arguments)
            given = [f"with the arguments {shlex.join(arguments)}"] if arguments else []
            given += [f"with the input {typed!r}"] if typed else []
            mistake.fields = {"Run": " and ".join(given), **mistake.fields}
            mistake.printed = done.errors + (done.output if done.facts.stop else "")
        name_the_cause(mistake, Inquiry(self.bench, done.facts))


def build_under(main: bytes, bench: Bench, libraries: Sequence[str] = ()) -> Program:
    """The first file on `bench`, with this C text as the rest of the program."""
    other = bench.another()
    (other.folder / "demands.c").write_bytes(main)
    program = Program(other, other.folder / "demands.c", libraries)
    program.build()
    return program
