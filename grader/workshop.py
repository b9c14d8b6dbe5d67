"""Builds and runs a student's file. The Makefile passes the commands in the environment."""
import contextlib
import os
import re
import shlex
import shutil
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Optional

from behaviour import Behaviour
from diagnostics import Diagnostic, compile_mistake, first_lines, read_diagnostics
from mistake import Mistake, Trouble, sentence
from processes import Limits, Result, run

RUN_LIMITS = Limits(processor_seconds=6, seconds=7)
EXAMINER_LIMITS = Limits(processor_seconds=240, seconds=280)  # it has its own watchdog too
OUR_LIMITS = Limits(processor_seconds=60, seconds=120, has_memory_limit=False)
EXAMINER_TROUBLE = 86  # as in examiner/trouble.h
KNOWN_RIGHT = Path("grader/known_right.c")
NEVER_SET = 0xBE  # what a new block is filled with, as in workbench/chain/fault.c

# gcc 14 refuses these by itself. The verdict must not depend on the compiler.
STRICT = [
    f"-Werror={name}" for name in ("incompatible-pointer-types", "int-conversion", "implicit-int")
]
AS_GCC_DOES = ["-Wno-error=incompatible-pointer-types-discards-qualifiers"]
REDEFINES = 3  # as in workbench/builder/build.h


def words(name: str) -> list[str]:
    return [word for word in shlex.split(os.environ[name]) if word != "-Werror"]


def said(output: str) -> str:
    """The builder's last message, as a sentence."""
    return sentence(output.rpartition("queens: ")[2].strip())


def link_mistake(output: str, advice: str) -> Mistake:
    missing = re.search(
        r"undefined reference to .(\w+)|undefined symbol: (\w+)|\"_(\w+)\", ref", output
    )
    if missing:
        name = next(filter(None, missing.groups()))
        return Mistake(f"The file does not link: {name} is not defined.", advice=advice)
    return Mistake("The file does not link.", advice=advice, compiler=first_lines(output))


class Workshop:
    """This machine's tools, which are proved on a class that is known to be right."""

    def __init__(self, root: Path) -> None:
        self.root = root
        version = run([*words("CLASS_LINK"), "--version"], root, OUR_LIMITS).output
        self.strict = STRICT + (AS_GCC_DOES if "clang" in version else [])
        self.compile_seconds = OUR_LIMITS.seconds
        self.checks_memory = True
        try:
            self.lesson = self.prove()
        except Trouble:
            self.checks_memory = False
            self.lesson = self.prove()

    def prove(self) -> Behaviour:
        """Returns what the lesson's own two variants do."""
        started = time.monotonic()
        try:
            with self.bench(KNOWN_RIGHT) as bench:
                bench.build_class()
                lesson = bench.examine("lesson")
        except Mistake as mistake:
            raise Trouble(
                "this machine cannot build and run a class that is known to be right, so "
                f"nothing was graded.\n{mistake.headline}{mistake.explanation()}"
            ) from None
        self.compile_seconds = 5 + 5 * (time.monotonic() - started)
        for variant in "sentinel", "null":
            first = lesson.seen(variant, 8, 1) or {}
            if lesson.solution_counts(variant) != {8: 92} or first["rows"] != "1 5 8 6 3 7 2 4":
                raise Trouble(
                    f"the lesson's {variant} variant does not find its 92 solutions, so "
                    "nothing was graded. Undo the edit in src/."
                )
        return lesson

    @contextlib.contextmanager
    def bench(self, file: Path) -> Iterator["Bench"]:
        with tempfile.TemporaryDirectory(dir=self.root) as folder:
            yield Bench(self, file, Path(folder))


@contextlib.contextmanager
def open_workshop() -> Iterator[Workshop]:
    root = Path(tempfile.mkdtemp(prefix="grade.", dir="build")).resolve()
    try:
        yield Workshop(root)
    finally:
        shutil.rmtree(root, ignore_errors=True)


class Bench:
    """One file's folder. Its methods raise Mistake."""

    def __init__(self, workshop: Workshop, file: Path, folder: Path) -> None:
        self.workshop, self.file, self.folder = workshop, file, folder
        self.program = folder / "queens"  # as the builder names it
        self.warnings: list[Diagnostic] = []
        self.source = file.read_bytes().decode(errors="replace")
        self._path = os.path.join(".", file) if str(file).startswith(("-", "@")) else str(file)
        self._sanitize = words("SANITIZE") if workshop.checks_memory else []

    def _compile(self, *flags: str) -> None:
        limits = Limits(4, self.workshop.compile_seconds)
        status, output = run(
            [*words("CLASS_COMPILE"), *flags, "-x", "c", self._path], self.folder, limits
        )
        diagnostics = read_diagnostics(output, self.file, self.source)
        if status is None:
            raise Mistake("The file does not compile in the time allowed.")
        if status != 0 and self.source.startswith("\ufffd\ufffd"):
            raise Mistake("The file does not compile. It is saved as UTF-16: save it as UTF-8.")
        if status != 0:
            raise compile_mistake(diagnostics, output)
        self.warnings += diagnostics

    def _check(self, *flags: str) -> None:
        """With a little optimisation, the compiler sees more to warn of."""
        self._compile(
            *self.workshop.strict,
            *flags,
            "-Wno-missing-field-initializers",
            "-O1",
            "-c",
            "-o",
            f"{self.folder}/checked.o",
        )

    def _link(self, inputs: Sequence[str], advice: str) -> None:
        status, output = run(
            [*words("CLASS_LINK"), *self._sanitize, "-o", str(self.program), *inputs, "-lm"],
            self.folder,
            OUR_LIMITS,
        )
        if status != 0:
            raise link_mistake(output, advice)

    def build_class(self) -> None:
        """As `make run CLASS=` does, but round the examiner."""
        self._check()
        mode = "checked" if self._sanitize else "watched"
        status, output = run(
            ["build/builder", "into", mode, str(self.folder), self._path],
            self.folder,
            OUR_LIMITS,
            {"HOST_OBJECTS": os.environ["EXAMINER_OBJECTS"]},
        )
        if status == REDEFINES:
            raise Mistake("The file redefines part of the lesson.", advice=said(output))
        if status != 0:
            raise link_mistake(
                output,
                "A class defines make_queen and every function that it names, and has no main.",
            )
        built = output.split()[-1]
        if built != mode:
            raise Trouble(f"{self.file} was not graded, as it could not be built {mode}.\n{output}")

    def build_program(
        self, *others: object, flags: Sequence[str] = (), libraries: Sequence[str] = ()
    ) -> None:
        """Her file, unwatched, with the lesson's classes and any other C files."""
        self._check(*flags)
        self._compile(
            *flags, *self._sanitize, "-O0", "-g", "-w", "-c", "-o", f"{self.folder}/own.o"
        )
        self._link(
            [f"{self.folder}/own.o", "-Isrc", "-w", *flags, *map(str, others), *libraries],
            "Define every function that the task names, with just that name, and not static.",
        )

    def run(
        self,
        *arguments: str,
        fill: int = NEVER_SET,
        settings: Optional[dict[str, str]] = None,
        limits: Limits = RUN_LIMITS,
    ) -> Result:
        """Runs what was built. Every new block from malloc starts out full of `fill`."""
        memory = {
            "ASAN_OPTIONS": f"malloc_fill_byte={fill}:hard_rss_limit_mb=1500:detect_leaks=0",
            "MALLOC_PERTURB_": str(fill ^ 0xFF),
            "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0",
        }
        is_sanitized = self._sanitize or "-fsanitize" in os.environ["CLASS_LINK"]
        return run(
            [f"./{self.program.name}", *arguments],
            self.folder,
            limits._replace(has_memory_limit=not is_sanitized),
            {**memory, **(settings or {})},
            inside=True,
        )

    def examine(self, *arguments: str, fill: int = NEVER_SET) -> Behaviour:
        record = self.folder / "record"
        record.unlink(missing_ok=True)
        status = self.run("record", *arguments, fill=fill, limits=EXAMINER_LIMITS).status
        behaviour = Behaviour(record.read_text(errors="replace") if record.exists() else "")
        has_exited = (behaviour.fault or {}).get("fault") == "exit"
        if behaviour.is_finished and not has_exited:
            return behaviour
        if status is None:
            raise Mistake(
                "An endless loop, or a wait: there was no verdict in the time allowed.", size=4
            )
        if status == EXAMINER_TROUBLE:
            raise Mistake("The examiner could not write its record. Is the disk full?")
        raise Mistake(
            "Your class ends the program.",
            size=4,
            advice="A method answers by returning, never by calling exit.",
        )
