"""The system's means of confinement. Each is a runner that starts a job in its own way."""
import contextlib
import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path

from processes import Job, Result, run
from runner import Runner
from toolchain import words

SOURCES = Path("grader/marking/confinement")
MORE_PROCESSES = 500  # than the machine has when a job starts


class CannotConfine(Exception):
    """Why one means does not work here."""


def build_helper(target: Path, *sources: str) -> None:
    """With none of the user's flags, since a sanitizer would not start under the filter."""
    command = [*words("CC_FOR_BUILD"), "-D_DEFAULT_SOURCE=1", "-fPIC", "-o", str(target),
               *(["-c"] if target.suffix == ".o" else []),
               *(str(SOURCES / name) for name in sources)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        errors = [line for line in done.stderr.splitlines() if "error" in line]
        raise CannotConfine(f"{sources[0]} does not compile: {''.join(errors[:1])}")


def threads_on_this_machine() -> int:
    return int(Path("/proc/loadavg").read_text().split()[3].partition("/")[2])


class ConfinedRunner(Runner):
    """A job reads only the project and what is allowed, and writes only in its scratch folder."""

    name: str

    def objects_to_link(self) -> list[str]:
        return ["build/tmpfile.o"]

    def prepare(self) -> None:
        """Is called once, before any job. It may raise CannotConfine."""

    def confined(self, job: Job, readable: list[str]) -> list[str]:
        """The command that runs the job's own."""
        raise NotImplementedError

    def start(self, job: Job) -> Result:
        allowed = [*self.for_programs, *(self.for_tools if job.is_tool else [])]
        readable = [str(path) for path in [self.project, *allowed, job.folder]]
        prefixes = tuple(f"{path}/" for path in readable)
        folders = [each for each in os.get_exec_path() if f"{each}/".startswith(prefixes)]
        limits = job.limits._replace(processes=threads_on_this_machine() + MORE_PROCESSES)
        return run(job._replace(command=self.confined(job, readable), limits=limits),
                   {"PATH": os.pathsep.join(folders)}, self.project)


class Landlock(ConfinedRunner):
    """It needs no package, and works where user namespaces are forbidden, as on Ubuntu 24.04."""

    name = "Landlock"

    def prepare(self) -> None:
        build_helper(self.root / "launcher", "launcher.c", "system_calls.c")

    def confined(self, job: Job, readable: list[str]) -> list[str]:
        return [str(self.root / "launcher"), "landlock", str(job.scratch), *readable, "--",
                *job.command]


class Bubblewrap(ConfinedRunner):
    """For a kernel with no Landlock. It takes longer to start."""

    name = "bubblewrap"

    def prepare(self) -> None:
        if not shutil.which("bwrap"):
            raise CannotConfine("it is not installed")

    def confined(self, job: Job, readable: list[str]) -> list[str]:
        mounts = [word for path in readable if not path.startswith("/dev/")
                  for word in ("--ro-bind", path, path)]
        return [str(shutil.which("bwrap")), "--unshare-all", "--cap-drop", "ALL",
                "--die-with-parent", "--proc", "/proc", "--dev", "/dev", *mounts,
                "--bind", str(job.scratch), str(job.scratch),
                "--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/",
                "--", *job.command]

    def start(self, job: Job) -> Result:
        """bwrap reports a death by a signal as a shell does."""
        status, output = super().start(job)
        number = (status or 0) - 128
        if number in (signal.SIGKILL, signal.SIGXCPU):
            return Result(None, output)
        return Result(-number if 0 < number < signal.SIGRTMIN else status, output)


class AnotherUser(ConfinedRunner):
    """For root in a container, as on Gradescope, where neither of the others need work. A job can
    read whatever is open to every user, so run_autograder closes what is private."""

    name = "another user"
    USER = 65533  # Debian and Ubuntu never give this number to a user
    OPEN_TO_ALL = ("/tmp", "/var/tmp", "/dev/shm", "/dev/mqueue", "/run/lock")

    def prepare(self) -> None:
        if os.geteuid() != 0:
            raise CannotConfine("only root can become one")
        build_helper(self.root / "launcher", "launcher.c", "system_calls.c")
        self.root.chmod(0o711)

    def confined(self, job: Job, readable: list[str]) -> list[str]:
        job.scratch.mkdir(exist_ok=True)
        os.chown(job.scratch, self.USER, self.USER)
        return [str(self.root / "launcher"), "user", str(self.USER), "--", *job.command]

    @contextlib.contextmanager
    def folder(self) -> Iterator[Path]:
        """What a hidden check has given to one exercise must not be left for the next to print."""
        with super().folder() as folder:
            folder.chmod(0o755)
            yield folder
        subprocess.run(["find", *filter(os.path.isdir, self.OPEN_TO_ALL), "-mindepth", "1",
                        "-maxdepth", "1", "-uid", str(self.USER), "-exec", "rm", "-rf", "{}", "+"])
