"""Where and how the compiler and a student's program are run."""
import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from processes import Job, Result, run, scratch_folder

SomeRunner = TypeVar("SomeRunner", bound="Runner")


@dataclass(frozen=True)
class Runner:
    """This one runs them with the user's own rights. marking/confinement/ has one that does not."""

    root: Path  # holds every scratch folder
    project: Path = Path(".")  # has src/ and build/
    # What must be readable besides the project, for the student's program and for tools alone.
    for_programs: Sequence[Path] = ()
    for_tools: Sequence[Path] = ()

    def allowing(self: SomeRunner, for_programs: Sequence[Path] = (),
                 for_tools: Sequence[Path] = ()) -> SomeRunner:
        return replace(self, for_programs=(*self.for_programs, *for_programs),
                       for_tools=(*self.for_tools, *for_tools))

    @contextlib.contextmanager
    def folder(self) -> Iterator[Path]:
        with scratch_folder(self.root) as folder:
            yield folder

    def objects_to_link(self) -> list[str]:
        """What a program needs, to work as usual under this runner."""
        return []

    def start(self, job: Job) -> Result:
        environment = {name: value for name, value in os.environ.items()
                       if not name.startswith(("CK_", "ASAN_"))}
        return run(job, environment, self.project)

    def run(self, job: Job) -> Result:
        status, output = self.start(job)
        return Result(status, self.without_paths(output))

    def without_paths(self, text: str) -> str:
        """A file in a scratch folder is called by its name alone."""
        return re.sub(re.escape(f"{self.root}/") + r"""([^\s:'"]*/)?""", "", text)
