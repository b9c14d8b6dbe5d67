"""Builds one file with the grader, runs it, and returns the verdict."""
import contextlib
import os
import re
import shlex
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

# Together these keep every verdict under ten seconds.
COMPILE_SECONDS = 3
RUN_SECONDS = 5

# Limits on memory (KiB), file size (blocks) and core dumps, where the system has them.
LIMITED = 'ulimit -v 2000000; ulimit -f 40000; ulimit -c 0; exec "$@" >"$0" 2>&1'

# See library.h.
RENAMED = [f"-D{name}=grader_{name}" for name in ("malloc", "printf", "puts", "fprintf", "fputs")]


@dataclass(frozen=True)
class Verdict:
    passed: bool
    text: str  # its first line can stand alone
    debug_settings: Optional[str] = None

    @property
    def headline(self) -> str:
        return self.text.partition("\n")[0].strip()


def run(command: list[str], seconds: int, log: str, folder: Optional[str] = None) -> Optional[int]:
    """Returns the exit status, or None if the time ran out."""
    settings = {name: value for name, value in os.environ.items() if not name.startswith("CK_")}
    process = subprocess.Popen(["sh", "-c", LIMITED, log, *command], cwd=folder, env=settings,
                               stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                               start_new_session=True)
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        # On SIGTERM, Check stops the test that it has forked.
        for request in signal.SIGTERM, signal.SIGKILL:
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                os.killpg(process.pid, request)
                process.wait(0.3)


def first_error(log: Path) -> str:
    with log.open(errors="replace") as file:
        lines = file.read(1_000_000).splitlines()
    errors = [at for at, line in enumerate(lines)
              if re.search(r"error|undefined|multiple def", line, re.IGNORECASE)] or [0]
    end = min(errors[1:] + [errors[0] + 8])
    return "\n".join(line[:200] for line in lines[errors[0]:end])


def build(file: Path, folder: Path) -> Optional[Verdict]:
    """Returns a verdict only if the build fails."""
    log = folder / "log"
    path = os.path.join(".", file) if str(file).startswith(("-", "@")) else str(file)
    status = run([*shlex.split(os.environ["GRADER_COMPILE"]), *RENAMED, "-x", "c", "-c", path,
                  "-o", f"{folder}/class.o"], COMPILE_SECONDS, str(log))
    if status is None:
        return Verdict(False, f"The file does not compile within {COMPILE_SECONDS} seconds.")
    if status != 0:
        reason = first_error(log).replace("grader_", "")
        if file.read_bytes()[:2] in (b"\xff\xfe", b"\xfe\xff"):
            reason = "It is saved as UTF-16. Save it as UTF-8."
        return Verdict(False, f"The file does not compile.\n\n{reason}")
    link = [*shlex.split(os.environ["GRADER_LINK"]), "-o", f"{folder}/grader", f"{folder}/class.o",
            *shlex.split(os.environ["GRADER_PARTS"])]
    if run(link, COMPILE_SECONDS, str(log)) != 0:
        return Verdict(False, "The file does not link.\n\nA class defines make_queen and every "
                       f"function that it names, and has no main.\n\n{first_error(log)}")
    return None


def judge(exercise: str, file: Path) -> Verdict:
    if not os.path.isfile(file) or not os.access(file, os.R_OK):
        return Verdict(False, "The file is missing or cannot be read.")
    with tempfile.TemporaryDirectory(prefix="grade.", dir="build") as name:
        folder = Path(name).resolve()
        failure = build(file, folder)
        if failure:
            return failure
        status = run(["./grader", exercise, "verdict"], RUN_SECONDS, os.devnull, name)
        written = folder / "verdict"
        kind, _, rest = (written.read_text(errors="replace") if written.exists() else "") \
            .partition("\n")
    if kind == "pass" and status == 0:
        return Verdict(True, rest.strip())
    if kind == "fail":
        settings, _, text = rest.partition("\n")
        return Verdict(False, text.rstrip(), settings)
    if status is None:
        return Verdict(False, f"An endless loop.\n\nNo verdict within {RUN_SECONDS} seconds.", "")
    return Verdict(False, "Your class ends the program before the grader has finished.", "")
