"""`make bench`: times each rung of the ladder with hyperfine, and checks every count it times.

Its argument, if any, is an older build of `queens` to compare with.
"""
import json
import os
import shutil
import subprocess
import sys
import tempfile

# OEIS A000170
PUBLISHED = {12: 14200, 13: 73712, 14: 365596, 15: 2279184, 16: 14772512, 17: 95815104,
             18: 666090624}
TARGETS = {"portable": 15, "avx2": 80, "avx512": 140}
THREADS_TARGET = 1.8
AGAINST_BEFORE = {"avx512": (18, 2.5), "avx2": (18, 1.4), "portable": (16, 1)}


def seconds(size: int, options: str, runs: int, program: str = "build/queens") -> float:
    """The best of several runs, since anything else on the machine can only slow one down."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(runs):
            subprocess.run(["hyperfine", "--shell=none", "--runs=1", "--style=none",
                            f"--output={folder}/count", f"--export-json={folder}/time",
                            f"{program} count {size} {options}"], check=True)
            with open(f"{folder}/count") as count, open(f"{folder}/time") as time:
                printed = count.read().strip()
                times.append(float(json.load(time)["results"][0]["min"]))
            if printed != str(PUBLISHED[size]):
                sys.exit(f"count {size} {options} printed {printed}, not {PUBLISHED[size]}")
    return min(times)


def show(name: str, time: float, baseline: float, target: float = 0) -> None:
    ratio = baseline / time
    verdict = f"target {target}: {'met' if ratio >= target else 'MISSED'}" if target else ""
    print(f"  {name:<22}{time:8.3f} s{ratio:9.2f}x  {verdict}".rstrip(), flush=True)


def runs_here(kernel: str) -> bool:
    return not subprocess.run(["build/queens", "count", "--kernel", kernel],
                              capture_output=True).returncode


def compare_with(program: str) -> None:
    print(f"One thread, against {program}")
    for kernel, (size, target) in AGAINST_BEFORE.items():
        if runs_here(kernel):
            options = f"--kernel {kernel} --threads 1"
            before = seconds(size, options, 3, program)
            show(f"{kernel}, N={size}", seconds(size, options, 3), before, target)


def main() -> None:
    if not shutil.which("hyperfine"):
        sys.exit("make bench needs hyperfine; install the package of that name.")

    print("N=13, against sentinel")
    times: dict[str, float] = {}
    for engine in "sentinel", "null", "backtrack", "bitmask":
        times[engine] = seconds(13, f"--engine {engine}", 3)
        show(engine, times[engine], times["sentinel"])

    print("N=16, one thread, against bitmask")
    bitmask = seconds(16, "--engine bitmask", 3)
    show("bitmask", bitmask, bitmask)
    for kernel, target in TARGETS.items():
        if runs_here(kernel):
            show(kernel, seconds(16, f"--kernel {kernel} --threads 1", 15), bitmask, target)
        else:
            print(f"  {kernel:<22}not measured: this processor lacks it")

    print("N=18, the fastest kernel, against one thread")
    alone = seconds(18, "--threads 1", 3)
    show("one thread", alone, alone)
    show("two threads", seconds(18, "--threads 2", 5), alone, THREADS_TARGET)
    if (os.cpu_count() or 1) > 2:
        show("every processor", seconds(18, "", 3), alone)

    print("Growth on one thread, against the N before")
    before = seconds(14, "--threads 1", 5)
    for size in range(15, 19):
        time = alone if size == 18 else seconds(size, "--threads 1", 5)
        print(f"  N={size:<20}{time:8.3f} s{time / before:9.2f}x", flush=True)
        before = time
    for program in sys.argv[1:]:
        compare_with(program)


if __name__ == "__main__":
    main()
