"""Runs other programs within limits, and leaves none of them behind."""
import contextlib
import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple, Optional

from mistake import Trouble

# Limits on the processor's time, file size (blocks) and core dumps, where the system has them.
# The stack is made larger, since watching makes each frame larger.
LIMITED = 'ulimit -t "$0"; ulimit -f 200000; ulimit -c 0; ulimit -s 60000'
MEMORY_LIMITED = "ulimit -v 2000000; " + LIMITED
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


def kill(group: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(group, signal.SIGKILL)


def run(command: list[str], folder: Path, limits: Limits, settings: Optional[dict[str, str]] = None,
        inside: bool = False, typed: str = "", errors: Optional[IO[bytes]] = None,
        files: Sequence[int] = ()) -> Result:
    """Temporary files go in `folder`, and with `inside` the command runs there. `typed` is its
    input. Unless `errors` takes them, they are part of the output. It inherits `files`."""
    environment = {name: value for name, value in os.environ.items()
                   if not name.startswith(("CK_", "ASAN_"))}
    environment.update(dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(folder)), LC_ALL="C")
    script = MEMORY_LIMITED if limits.has_memory_limit else LIMITED
    with TemporaryFile(dir=folder) as log, TemporaryFile(dir=folder) as keys:
        os.pwrite(keys.fileno(), typed.encode(), 0)
        process = subprocess.Popen(
            ["sh", "-c", f'{{ {script}; }} 2>/dev/null; exec "$@"', str(limits.processor_seconds),
             *command], cwd=folder if inside else None, env={**environment, **(settings or {})},
            stdin=keys, stdout=log, stderr=errors or log, pass_fds=files, start_new_session=True)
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
