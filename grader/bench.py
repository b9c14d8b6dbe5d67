"""Builds and runs one student's files."""
import itertools
import os
import re
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Optional

from behaviour import Behaviour
from explain.compiler import Diagnostic, compile_mistake, link_mistake, read_diagnostics
from explain.words import where
from facts import Facts
from mistake import Mistake, Trouble, sentence
from processes import Job, Limits, Result
from runner import Runner
from symbols import command_to_list, has_a_main, variables_in
from toolchain import builder_settings, flags_to, words

# A runaway is stopped by counting its statements, long before these.
LIMITS = Limits(processor_seconds=60, seconds=600, has_memory_limit=False)
COMPILER_LIMITS = Limits(processor_seconds=4, seconds=600)
UNWATCHED_LIMITS = Limits(processor_seconds=6, seconds=7)
TRIAL_LIMITS = Limits(processor_seconds=1, seconds=60, has_memory_limit=False)
MOST_STATEMENTS = 600_000_000  # in one run of a program
TRIES_TO_START = 20
EXAMINER_TROUBLE = 86  # as in examiner/record.h
NEVER_SET = 0xBE  # what a new block is filled with, as in workbench/platform/platform.h
REDEFINES = 3  # as in workbench/builder/build.h


def as_argument(file: Path) -> str:
    return os.path.join(".", file) if str(file).startswith(("-", "@")) else str(file)


class NeverStarts(Mistake):
    """Under the sanitizer, that may be no fault of the student's."""


class Unwatchable(Trouble):
    """The watcher cannot follow this class."""


class Run(NamedTuple):
    status: Optional[int]  # None if it was stopped
    output: str
    errors: str
    facts: Facts
    record: str


class Bench:
    """The first of `files` has the exercise's name. The methods raise Mistake."""

    def __init__(self, files: list[Path], folder: Path, flags: list[str], checks_memory: bool,
                 runner: Runner):
        self.files, self.file, self.folder = files, files[0], folder
        self._built = folder / "build"  # where tools write
        self.program = self._built / "queens"  # as the builder names it
        self.source = self.file.read_bytes().decode(errors="replace")
        self.warnings: list[Diagnostic] = []
        self.checks_memory, self.is_watched = checks_memory, True
        self._flags, self._posix, self._runner = flags, flags_to("declare_posix"), runner
        self._for_a_program = {"STATEMENTS": str(MOST_STATEMENTS)}
        self._summaries: dict[tuple[object, ...], Run] = {}
        self._folders = (folder / str(number) for number in itertools.count())

    def another(self) -> "Bench":
        """For a second program from the first file."""
        folder = next(self._folders)
        folder.mkdir()
        flags = ["-iquote", str(self.file.parent), *self._flags]
        return Bench(self.files[:1], folder, flags, self.checks_memory, self._runner)

    def _tool(self, command: list[str], limits: Limits = LIMITS,
              settings: Optional[dict[str, str]] = None, typed: str = "") -> Result:
        return self._runner.run(Job(command, self.folder, limits, settings or {}, typed=typed))

    def _compile(self, file: Path, *flags: str) -> Result:
        """Beside the object goes a list of the files that were included."""
        target = self._built / str(self.files.index(file))
        return self._tool([*flags_to("compile"), *self._flags, *flags, "-MMD", "-MT", "x", "-c",
                           "-x", "c", as_argument(file), "-o", f"{target}.o"], COMPILER_LIMITS)

    def _check(self, *flags: str) -> None:
        self.warnings, flags = [], (*flags, *flags_to("warn"))
        for file in self.files:
            status, output = self._compile(file, *self._posix, *flags)
            if status and (strict := self._compile(file, *flags)).status == 0:
                (status, output), self._posix = strict, []  # it defines its own strdup, say
            if status != 0:
                raise compile_mistake(output, file, self.files, has_finished=status is not None)
            self.warnings += read_diagnostics(output, file)

    def build(self, host: str, advice: str, others: Sequence[Path] = (), flags: Sequence[str] = (),
              libraries: Sequence[str] = ()) -> None:
        """A watched copy, linked with the objects that the setting `host` names."""
        self._check(*flags)
        self._summaries = {}
        status, output = self._tool(
            ["build/builder", "into", "checked" if self.checks_memory else "watched",
             str(self._built), *map(as_argument, [*self.files, *others])], LIMITS,
            {**builder_settings(), "HOST_OBJECTS": os.environ[host],
             "MORE_FLAGS": shlex.join([*self._flags, *self._posix, *flags]),
             "LDLIBS": shlex.join([*self._runner.objects_to_link(), *words("LDLIBS"), *libraries])})
        if status == REDEFINES:
            raise Mistake("The file redefines part of the lesson.", code="redefines",
                          advice=sentence(output.rpartition("queens: ")[2].strip()))
        if status != 0:
            raise link_mistake(output, advice, self.file, self._files_with_a_main())
        self.program.chmod(0o755)  # a confined linker may not do so
        self.is_watched = output.split()[-1] != "partly"
        self.checks_memory &= output.split()[-1] != "watched"

    def build_class(self) -> None:
        self._for_a_program = {}  # the examiner starts the watcher itself
        self.build("EXAMINER_OBJECTS",
                   "A class defines make_queen and every function that it names, and has no main.")
        if not self.is_watched:
            raise Unwatchable(f"{self.file} was not graded, as it holds C that cannot be watched")

    def sanitizer_hangs(self) -> bool:
        """It does on some Macs. With that setting, a program ends as soon as it has started."""
        job = Job([str(self.program)], self.folder, TRIAL_LIMITS, {"QUEENS_TRIAL": "1"}, False)
        return self.checks_memory and self._runner.run(job).status is None

    def _settings(self, fill: int = NEVER_SET) -> dict[str, str]:
        """Memory that is never set starts out full of `fill`."""
        return {"ASAN_OPTIONS": f"malloc_fill_byte={fill}:detect_leaks=0:"
                "hard_rss_limit_mb=550:quarantine_size_mb=64",
                "MALLOC_PERTURB_": str(fill ^ 0xFF),
                "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0", **self._for_a_program}

    def _limits(self, limits: Limits) -> Limits:
        is_sanitized = self.checks_memory or "-fsanitize" in " ".join(flags_to("link"))
        return limits._replace(has_memory_limit=not is_sanitized)

    def _run_once(self, arguments: Sequence[object], typed: str) -> Run:
        """Our files have no names, so the student's cannot disturb them."""
        files = record, observations, errors = [
            tempfile.TemporaryFile("a+b", dir=self.folder) for _ in "123"]
        with record, observations, errors:
            numbers = {"RECORD": str(record.fileno()), "OBSERVATIONS": str(observations.fileno())}
            status, output = self._runner.run(Job(
                [str(self.program), *map(str, arguments)], self.folder, self._limits(LIMITS),
                {**self._settings(), **numbers}, is_tool=False, typed=typed, errors=errors,
                files=[record.fileno(), observations.fileno()]))
            texts = [self._runner.without_paths(file.read().decode(errors="replace"))
                     for file in files if file.seek(0) == 0]
        return Run(status, output, texts[2], Facts(texts[1]), texts[0])

    def _start(self, arguments: Sequence[object], typed: str) -> Run:
        for _ in range(TRIES_TO_START):
            done = self._run_once(arguments, typed)
            if done.status == EXAMINER_TROUBLE and not done.facts.of("end"):
                raise Mistake("The examiner could not write its record. Is the disk full?")
            if done.record or done.facts.functions_run or done.facts.of("end") or done.facts.stop:
                return done
        raise NeverStarts("Your code ends the program before it has begun.", code="exit")

    def launch(self, *arguments: object, typed: str = "") -> Run:
        """What rests on the clock is tried again."""
        for _ in range(2):
            done = self._start(arguments, typed)
            for glut in done.facts.of("glut"):
                raise Mistake(f"Your code takes more and more memory{where(glut)}.", code="glut",
                              advice="It was stopped after some hundreds of megabytes.")
            waits = done.facts.of("wait")
            if not waits and (done.status is not None or done.facts.stop):
                return done
        if waits:
            raise Mistake(f"Your code waits, and does not go on{where(waits[0])}.", code="waits")
        raise Mistake("Your code was stopped, since it took far too long.", code="too-long")

    def examine(self, *stage: object) -> Behaviour:
        behaviour = Behaviour(self.launch(*stage).record)
        if not behaviour.is_finished or (behaviour.fault or {}).get("fault") == "exit":
            raise Mistake("Your class ends the program.", size=4, code="exit",
                          advice="A method answers by returning, never by calling exit.")
        return behaviour

    def summarize(self, *stage: object) -> Run:
        if stage not in self._summaries:
            self._summaries[stage] = self.launch("summary", *stage)
        return self._summaries[stage]

    def compiles(self, text: str) -> bool:
        """Would this be a right C file, if it stood beside the student's?"""
        command = [*flags_to("compile"), "-iquote", str(self.file.parent), *self._flags,
                   *self._posix, "-fsyntax-only", "-x", "c", "-"]
        return self._tool(command, COMPILER_LIMITS, typed=text).status == 0

    def included(self) -> list[Path]:
        """The files, and all that they include but the system's headers."""
        rules = "".join(os.fsdecode(file.read_bytes()) for file in self._built.glob("*.d"))
        names = re.findall(r"(?:\\.|[^\s\\])+", rules.replace("$$", "$"))
        paths = [self._runner.project / re.sub(r"\\(.)", r"\1", name) for name in names]
        return [path.resolve() for path in [*self.files, *paths] if os.path.isfile(path)]

    def _symbols(self, number: int) -> str:
        return self._tool(command_to_list(self._built / f"{number}.o")).output

    def _files_with_a_main(self) -> list[Path]:
        return [file for number, file in enumerate(self.files)
                if has_a_main(self._symbols(number))]

    def variables(self) -> list[str]:
        """The global and static ones that are ever changed."""
        names = []
        for number, file in enumerate(self.files):
            self._compile(file, *self._posix, *flags_to("list_variables"))
            names += variables_in(self._symbols(number))
        return names

    # A demands.py that defines judge(bench) uses these two, and its program is not watched.

    def build_program(self, *others: object, flags: Sequence[str] = (),
                      libraries: Sequence[str] = ()) -> None:
        self._check(*flags)
        sanitize = flags_to("sanitize") if self.checks_memory else []
        self._compile(self.file, *self._posix, *flags, *sanitize, *flags_to("run_unwatched"))
        status, output = self._tool([*flags_to("link"), *sanitize, "-o", str(self.program),
                                     f"{self._built}/0.o", "-Isrc", "-w", *flags,
                                     *map(str, others), *self._runner.objects_to_link(),
                                     *libraries, *flags_to("add_libraries")])
        if status != 0:
            raise link_mistake(output, "Define every function that the task names.", self.file, [])
        self.program.chmod(0o755)

    def run(self, *arguments: str, fill: int = NEVER_SET,
            settings: Optional[dict[str, str]] = None, limits: Limits = UNWATCHED_LIMITS) -> Result:
        for tries in range(TRIES_TO_START):
            status, output = self._runner.run(Job(
                [str(self.program), *arguments], self.folder, self._limits(limits),
                {**self._settings(fill), **(settings or {})}, is_tool=False))
            if tries > 0 if status is None else status >= 0 or output:
                break
        return Result(status, output)
