"""`make bench`: how long each of a student's first commands takes, in a tree with nothing built."""
import os
import subprocess
import tempfile

from watching import seconds_for, verdict

# With each, the most that it may take as a share of the release's time, if it has a target.
COMMANDS = {
    "make run": None,
    "make debug </dev/null": None,
    "make trace": 0.5,
    "make grade CLASS=exercises/solutions/rook.c": 0.5,
}


def tarball_of(project: str) -> str:
    name = subprocess.check_output(["make", "-s", "dist"], text=True, cwd=project, env={
        name: value for name, value in os.environ.items() if not name.startswith("MAKE")})
    return os.path.join(project, name.strip())


def seconds_from_nothing(command: str, tarball: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-xzf", tarball, "-C", folder, "--strip-components=1"], check=True)
        return seconds_for(command, folder)


def main() -> None:
    """This project and the release take turns, and each gets the best of two runs."""
    release = os.environ.get("RELEASE", "")
    tarballs = [tarball_of(project) for project in filter(None, [".", release])]
    print("With nothing built")
    for command, most in COMMANDS.items():
        runs = [[seconds_from_nothing(command, each) for each in tarballs] for _ in range(2)]
        best = [min(times) for times in zip(*runs)]
        ratio = best[0] / best[-1]
        against = f", {ratio:.2f} times the release's" if release else ""
        against += f"; {verdict(ratio, most)}" if release and most else ""
        against += f"; {verdict(best[0], 3)}" if command == "make run" else ""
        print(f"  {command}: {best[0]:.2f} s{against}", flush=True)


if __name__ == "__main__":
    main()
