"""Proves a means of confinement on this machine, with the program in probe.c."""
import os
import select
import socket
from pathlib import Path

from bench import LIMITS
from processes import Job, scratch_folder

from .means import CannotConfine, ConfinedRunner

SECONDS_TO_END = 5  # for a process that has been killed; less than the probe's child would live


def run_probe(runner: ConfinedRunner, attempts: list[tuple[str, object]]) -> None:
    reader, writer = os.pipe()
    with runner.folder() as folder, open(reader, "rb") as pipe:
        words = [str(word) for attempt in attempts for word in attempt]
        with open(writer, "wb"):
            job = Job([str(runner.project / "build/probe"), *words], folder, LIMITS, files=[writer])
            output = runner.start(job).output.strip()
        if output != "finished":
            raise CannotConfine(output.partition("\n")[0] or "a program cannot run under it")
        if not select.select([pipe], [], [], SECONDS_TO_END)[0]:
            raise CannotConfine("a submission could leave a process running")


def a_file_of(place: Path) -> Path:
    inside = (Path(top, name) for top, _, names in os.walk(place) for name in names)
    return next((file for file in inside if not file.is_symlink() and os.path.isfile(file)), place)


def prove_confinement(runner: ConfinedRunner, private: list[Path]) -> None:
    """No submission may read or write what is `private`, if it exists. The probe changes only the
    files that are made for it."""
    secrets = [file.resolve() for file in map(a_file_of, private) if os.path.isfile(file)]
    folders = [folder.resolve() for folder in private if os.path.isdir(folder)]
    with scratch_folder(Path("build"), "grade.") as ours, scratch_folder(runner.root) as others:
        files = [ours / "marks", others / "answer"]
        for file in files:
            file.touch()
        with socket.create_server(("127.0.0.1", 0)) as server:
            run_probe(runner, [
                *(("read", file) for file in [*secrets, *files]),
                ("read", f"/proc/{os.getpid()}/environ"),
                *(("write in", folder) for folder in [*folders, ours, others, runner.project]),
                *(("change", file) for file in files),
                ("connect to port", server.getsockname()[1]),
                ("signal process", os.getpid()),
                ("see the variable", "EXAMINER_OBJECTS"),  # the Makefile always sets it
            ])
