"""Every value and arrow that a page would show is compared with the real memory, at every step."""
import pathlib
import re
import shutil
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, make, run

SEEDS = range(1, 13)
PLACES = "docs/examples/*", "exercises/solutions/*", "tests/programs/memory/*"
ARGUMENTS = {"knights-tour.c": ["5"]}
CSMITH = "-I/usr/include/csmith"


def text_of(path):
    return "".join(file.read_text() for file in ([path] if path.is_file() else path.glob("*.c")))


class Oracle(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = pathlib.Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.oracle = cls.folder / "oracle.o"
        built = run("cc", "-O1", "-c", "-Iworkbench", "tests/oracle/oracle.c", "-o", cls.oracle)
        assert built.returncode == 0, built.stderr

    def audit(self, path, *words, **settings):
        """What the oracle reports of a program or a class."""
        report = self.folder / f"{path.parent.name}-{path.name}-{len(settings)}.txt"
        report.write_text("")
        settings.update(LDLIBS=str(self.oracle), ORACLE_REPORT=str(report))
        page = f"{report}.html"
        if "make_queen(" in text_of(path) and "int main(" not in text_of(path):
            make("replay", "-obuild/settings", f"CLASS={path}", f"ARGS=-o {page}", env=settings)
        else:
            run("build/queens", "replay", path, "-o", page, *words, "--",
                *ARGUMENTS.get(path.name, []), env=settings)
        return report.read_text()

    def assert_all_true(self, reports, fewest):
        checked = [0, 0]
        for name, report in reports.items():
            with self.subTest(name):
                self.assertNotIn("wrong:", report)
            for counts in re.findall(r"counts: (\d+) (\d+)", report):
                checked = [total + int(count) for total, count in zip(checked, counts)]
        self.assertGreaterEqual(sum("counts:" in report for report in reports.values()), fewest)
        self.assertGreater(checked[0], 4 * checked[1], "too many values are not known")

    def test_the_examples_and_the_answers(self):
        paths = [path for place in PLACES for path in sorted(ROOT.glob(place))
                 if re.search(r"(make_queen|int main)\(", text_of(path))]
        with ThreadPoolExecutor(2) as pool:
            reports = dict(zip(map(str, paths), pool.map(self.audit, paths)))
        self.assert_all_true(reports, len(paths) * 3 // 4)

    def audit_random(self, seed):
        path = self.folder / f"random-{seed}.c"
        path.write_text(run("csmith", "-s", seed, "--max-funcs", "4", cwd=self.folder).stdout)
        return self.audit(path, CSMITH, "--statements", "5", CC="clang" if seed % 2 else "gcc",
                          CFLAGS="-w")

    def test_random_programs(self):
        with ThreadPoolExecutor(2) as pool:
            reports = dict(zip(SEEDS, pool.map(self.audit_random, SEEDS)))
        self.assert_all_true(reports, 8)

    def test_a_false_value_would_be_noticed(self):
        report = self.audit(ROOT / "docs/examples/shop", ORACLE_TAMPERS="1")
        self.assertIn("wrong: Book.price is told as 12345", report)
