"""Runs other programs within limits, and leaves none of them behind."""
import contextlib
import os
import shutil
import signal
import subprocess
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp
from typing import IO, NamedTuple, Optional

from mistake import Trouble

# Limits on the processor's time, file size (blocks) and core dumps, where the system has them.
# The stack is made larger, since watching makes each frame larger.
LIMITED = 'ulimit -t "$0"; ulimit -f 200000; ulimit -c 0; ulimit -s 60000'
MEMORY_LIMITED = "ulimit -v 2000000; " + LIMITED
# On macOS, AddressSanitizer warns of malloc's nano zone unless that is turned off.
FOR_EVERY_JOB = {"LC_ALL": "C", "MallocNanoZone": "0"}
SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

running: set[int] = set()
stopping = threading.Event()


class Result(NamedTuple):
    status: Optional[int]  # None if the time ran out
    output: str


class Limits(NamedTuple):
    processor_seconds: int
    seconds: float
    has_memory_limit: bool = True  # AddressSanitizer cannot start under one
    processes: int = 0  # of this user's, with their threads; 0 for no limit


class Job(NamedTuple):
    """One run of a tool, such as the compiler, or of a student's program."""

    command: list[str]
    folder: Path  # holds its scratch folder, and the files behind its input and output
    limits: Limits
    settings: dict[str, str] = {}  # for its environment
    is_tool: bool = True
    typed: str = ""  # its input
    errors: Optional[IO[bytes]] = None  # without this file, they are part of the output
    files: Sequence[int] = ()  # those that it inherits

    @property
    def scratch(self) -> Path:
        """The one place where it has to write."""
        return self.folder / ("build" if self.is_tool else "room")


def kill(group: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(group, signal.SIGKILL)


def run(job: Job, environment: dict[str, str], project: Path) -> Result:
    """A tool runs in the folder `project`, and a student's program in its scratch folder."""
    limits = job.limits
    script = MEMORY_LIMITED if limits.has_memory_limit else LIMITED
    if limits.processes:  # in bash's way, or else in dash's
        script += f"; ulimit -u {limits.processes} || ulimit -p {limits.processes}"
    temporary = dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(job.scratch))
    job.scratch.mkdir(exist_ok=True)
    job.scratch.chmod(0o755)  # an earlier run may have locked it
    with TemporaryFile(dir=job.folder) as log, TemporaryFile(dir=job.folder) as keys:
        os.pwrite(keys.fileno(), job.typed.encode(), 0)
        process = subprocess.Popen(
            ["/bin/sh", "-c", f'{{ {script}; }} 2>/dev/null; exec "$@"',
             str(limits.processor_seconds), *job.command],
            cwd=project if job.is_tool else job.scratch,
            env={**environment, **temporary, **FOR_EVERY_JOB, **job.settings}, stdin=keys,
            stdout=log, stderr=job.errors or log, pass_fds=job.files, start_new_session=True)
        running.add(process.pid)
        status = wait_for(process, 0 if stopping.is_set() else limits.seconds)
        if stopping.is_set():
            raise Trouble("stopped")
        log.seek(0)
        return Result(status, log.read(1_000_000).decode(errors="replace"))


def wait_for(process: "subprocess.Popen[bytes]", seconds: float) -> Optional[int]:
    timer = threading.Timer(seconds, kill, [process.pid])
    timer.daemon = True
    try:
        timer.start()
        status = process.wait()
    finally:
        timer.cancel()
        kill(process.pid)
        running.discard(process.pid)
    return None if status in (-signal.SIGKILL, -signal.SIGXCPU) else status


@contextlib.contextmanager
def scratch_folder(parent: Path, prefix: str = "tmp") -> Iterator[Path]:
    """A new folder that is removed afterwards, whatever a program has left in it."""
    folder = Path(mkdtemp(prefix=prefix, dir=parent)).resolve()
    try:
        yield folder
    finally:
        try:
            shutil.rmtree(folder)
        except (OSError, RecursionError):  # it holds a locked folder, or very deep ones
            subprocess.run(["sh", "-c", 'chmod -R u+rwx "$0"; rm -rf "$0"', str(folder)],
                           stderr=subprocess.DEVNULL)


def stop_everything() -> None:
    stopping.set()
    for group in list(running):
        kill(group)


@contextlib.contextmanager
def tidy_on_signals() -> Iterator[None]:
    """A signal unwinds the stack, so that every folder is removed, and then takes its course."""
    received: list[int] = []

    def on_signal(number: int, frame: object) -> None:
        received.append(number)
        stop_everything()
        if len(received) == 1:
            raise KeyboardInterrupt

    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, on_signal)
    try:
        yield
    except KeyboardInterrupt:
        signal.signal(received[0], signal.SIG_DFL)
        os.kill(os.getpid(), received[0])


def workers() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(8, len(usable(0)) if usable else os.cpu_count() or 1)
