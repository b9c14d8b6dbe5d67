"""The ways in which a Mac differs at run time, imitated on Linux."""
import pathlib
import tempfile
import unittest

from support import ROOT, make, run

SIGNALS = (f"{ROOT}/tests/mocks/mac_signals.c -D_DEFAULT_SOURCE "
           "-Wl,--wrap=sigaction,--wrap=sigaltstack,--wrap=siglongjmp")
SANITIZER = f"{ROOT}/tests/mocks/mac_sanitizer.c"
ROOK = "exercises/solutions/rook.c"
CRASHES = {
    "*(volatile int *)0 = 1;": "NULL pointer",
    "*(volatile int *)0x123400 = 1;": "wild pointer",
    "*(volatile char *)\"text\" = 1;": "protected memory",
}


def make_with(link_flags, *words):
    """The tools stay as they are built, so the mock is linked only with a student's code."""
    return make(*words, f"LDFLAGS={link_flags}", "-obuild/settings", merge=True)


class Macs(unittest.TestCase):
    def write(self, name, text):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        (file := pathlib.Path(folder.name, name)).write_text(text)
        return file

    def rook_with(self, statement):
        head, brace, rest = (ROOT / ROOK).read_text().partition("{\n")
        return self.write("rook.c", head + brace + statement + rest)

    def test_each_crash_has_its_own_words(self):
        for statement, words in CRASHES.items():
            program = self.write("main.c", f"int main(void) {{ {statement} }}")
            result = run("build/queens", "trace", program, env={"LDFLAGS": SIGNALS})
            self.assertIn(words, result.stderr)
            result = make_with(SIGNALS, "trace", f"CLASS={self.rook_with(statement)}")
            self.assertRegex(result.stdout, f"{words}.*\n.*Error 2")

    def test_the_grader_goes_on_after_a_crash(self):
        file = self.rook_with("*(volatile int *)0 = 1;")
        result = make_with(SIGNALS, "grade", f"CLASS={file}")
        self.assertRegex(result.stdout, "FAIL. Your class crashed.*NULL pointer")

    def test_a_sanitizer_that_spins_is_left_out(self):
        spins = f"{SANITIZER} -DSPINS"
        result = make_with(spins, "run", f"CLASS={ROOK}", "N=2", "ARGS=--format=list")
        self.assertEqual(result.stdout, "1 2\n")
        self.assertRegex(make_with(spins, "grade", f"CLASS={ROOK}").stdout, "PASS.*was not checked")
        self.assertRegex(make_with(spins, "doctor").stdout, "sanitizer.*never starts")

    def test_the_nano_zone_is_never_mentioned(self):
        file = self.rook_with("return false;")
        for words in ["run", f"CLASS={file}"], ["grade", f"CLASS={file}"], [
                "run", "PROGRAM=docs/examples/logs.c"]:
            output = make_with(SANITIZER, *words).stdout
            self.assertNotRegex(output, "nano|not checked|does not link")
            self.assertTrue(output)
