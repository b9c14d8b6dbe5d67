"""`make bench`: what watching costs. It takes the best of several runs.

RELEASE, if it is set, is the folder of a checkout of the last release, to compare with.
"""
import os
import subprocess
import tempfile
import time

TRACE = "build/queens trace 14 --format jsonl"
AS_A_PROGRAM = "build/queens trace src --format jsonl -- 14"
CLASS = "make -s run CLASS=exercises/solutions/advance.c N=11 ARGS=--all"
PROGRAM = "build/queens trace docs/examples/logs.c docs/examples/shop/item.c"  # over 200 lines
LONG_TRACE = "echo {} | build/queens trace tests/programs/faulty.c --format jsonl -- reads"


def seconds_for(command: str, folder: str = ".") -> float:
    settings = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    started = time.monotonic()
    subprocess.run(command, shell=True, cwd=folder, env=settings, stdout=subprocess.DEVNULL,
                   check=True)
    return time.monotonic() - started


def verdict(value: float, most: float) -> str:
    return f"target at most {most}: {'met' if value <= most else 'MISSED'}"


def against_the_release(command: str, most: float, release: str) -> None:
    """The two take turns, so that a busy moment slows both."""
    folders = [".", release] if release else ["."]
    runs = [[seconds_for(command, folder) for folder in folders] for _ in range(4)]
    best = [min(run[at] for run in runs) for at in range(len(folders))]
    ratio = best[0] / best[-1]
    against = f", {ratio:.2f} times the release's; {verdict(ratio, most)}" if release else ""
    print(f"  {command}\n    {best[0]:.2f} s{against}", flush=True)


def kilobytes_while_tracing(messages: int) -> int:
    """Measured as the trace ends, since the compiler that ran before it is far larger."""
    with tempfile.NamedTemporaryFile("r") as sizes:
        seconds_for(LONG_TRACE.format(messages)
                    + f" | {{ head -n {2 * messages - 20000} >/dev/null; "
                    f"ps -o rss= -C queens,program >{sizes.name}; cat; }}")
        return sum(map(int, sizes.read().split()))


def main() -> None:
    release = os.environ.get("RELEASE", "")
    print("Watching")
    against_the_release(TRACE, 1, release)
    against_the_release(AS_A_PROGRAM, 0.5, release)
    against_the_release(CLASS, 1, release)
    seconds = min(seconds_for(PROGRAM) for _ in range(3))
    print(f"  {PROGRAM}\n    {seconds:.2f} s; {verdict(seconds, 1)}")
    for messages in 50_000, 500_000:
        print(f"  a program's trace of {messages:,} messages: "
              f"{kilobytes_while_tracing(messages):,} KB", flush=True)


if __name__ == "__main__":
    main()
