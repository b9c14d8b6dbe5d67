"""csmith writes programs that are as odd as C allows, and each prints a checksum of its state."""
import pathlib
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import run, trace_program

SEEDS = range(1, 21)
INCLUDE = "-I/usr/include/csmith"


def compare(seed):
    """The plain output and the watched result, or None for a program that does not end soon."""
    compiler = "clang" if seed % 2 else "gcc"
    with tempfile.TemporaryDirectory() as folder:
        (pathlib.Path(folder) / "random.c").write_text(run("csmith", "-s", seed, cwd=folder).stdout)
        assert run(compiler, "-w", INCLUDE, "random.c", "-o", "plain", cwd=folder).returncode == 0
        plain = run("sh", "-c", "ulimit -t 1; exec ./plain", cwd=folder)
        settings = {"CC": compiler, "CFLAGS": "-w", "CPPFLAGS": INCLUDE}
        if plain.returncode != 0:
            return None
        return plain.stdout, trace_program("random.c", env=settings, cwd=folder)


class Generated(unittest.TestCase):
    def test_each_prints_the_same_watched_and_plain(self):
        with ThreadPoolExecutor(2) as pool:
            results = {seed: both for seed, both in zip(SEEDS, pool.map(compare, SEEDS)) if both}
        self.assertGreaterEqual(len(results), 15)
        for seed, (plain, watched) in results.items():
            with self.subTest(seed=seed):
                self.assertRegex(plain, "checksum")
                self.assertEqual((watched.output, watched.stderr), (plain, ""))
