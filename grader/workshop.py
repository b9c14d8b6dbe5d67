"""This machine's tools, which are proved on a class that is known to be right."""
import contextlib
import copy
from collections.abc import Iterator, Sequence
from pathlib import Path

from behaviour import Behaviour
from bench import Bench
from mistake import Mistake, Trouble
from processes import scratch_folder
from runner import Runner

KNOWN_RIGHT = Path("grader/known_right.c")


class Workshop:
    def __init__(self, runner: Runner) -> None:
        self.runner, self.root = runner, runner.root
        self.checks_memory = True
        try:
            self.lesson = self.prove()
        except Trouble:
            self.checks_memory = False
            self.lesson = self.prove()

    def prove(self) -> Behaviour:
        """Returns what the lesson's own two variants do."""
        try:
            with self.bench([KNOWN_RIGHT]) as bench:
                bench.build_class()
                if bench.sanitizer_hangs():
                    raise Mistake("AddressSanitizer never starts.")
                lesson = bench.examine("lesson")
                self.checks_memory = bench.checks_memory
        except Mistake as mistake:
            raise Trouble(
                "this machine cannot build and run a class that is known to be right, so "
                f"nothing was graded.\n{mistake.headline}{mistake.explanation()}") from None
        for variant in "sentinel", "null":
            first = lesson.seen(variant, 8, 1) or {}
            if lesson.solution_counts(variant) != {8: 92} or first["rows"] != "1 5 8 6 3 7 2 4":
                raise Trouble(f"the lesson's {variant} variant does not find its 92 solutions, so "
                              "nothing was graded. Undo the edit in src/.")
        return lesson

    def using(self, runner: Runner) -> "Workshop":
        """The same tools, run in another way. They are not proved again."""
        other = copy.copy(self)
        other.runner, other.root = runner, runner.root
        return other

    @contextlib.contextmanager
    def bench(self, files: list[Path], flags: Sequence[str] = ()) -> Iterator[Bench]:
        with self.runner.folder() as folder:
            yield Bench(files, folder, list(flags), self.checks_memory, self.runner)


@contextlib.contextmanager
def open_workshop() -> Iterator[Workshop]:
    with scratch_folder(Path("build"), "grade.") as root:
        yield Workshop(Runner(root))
