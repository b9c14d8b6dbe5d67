"""`make bench`: how long each of a student's first commands takes, in a tree with nothing built."""
import subprocess
import tempfile

from watching import seconds_for, verdict

COMMANDS = [
    "make run",
    "make debug </dev/null",
    "make trace",
    "make grade CLASS=exercises/solutions/rook.c",
]


def seconds_from_nothing(command: str, tarball: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-xzf", tarball, "-C", folder, "--strip-components=1"], check=True)
        return seconds_for(command, folder)


def main() -> None:
    tarball = subprocess.check_output(["make", "-s", "dist"], text=True).strip()
    print("With nothing built")
    for command in COMMANDS:
        seconds = seconds_from_nothing(command, tarball)
        target = f"; {verdict(seconds, 3)}" if command == "make run" else ""
        print(f"  {command}: {seconds:.2f} s{target}", flush=True)


if __name__ == "__main__":
    main()
