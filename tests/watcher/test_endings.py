"""Crashes, runaways and bad use of memory, in a program with no queens."""
import tempfile
import unittest
from pathlib import Path

from support import SANITIZED, make, of_kind, run, trace_program
from test_programs import FAULTY, line_of


def place(function, text):
    return f"in {function}, at faulty.c:{line_of(FAULTY, text)}"


class Endings(unittest.TestCase):
    def test_trace_and_run_give_the_same_explanation(self):
        for fault, reason, words in [
            ("follows-null", "null-pointer", "NULL pointer " + place("has", "strcmp(self")),
            ("recurses", "recursion", "250,000 nested calls, " + place("Lamp_shine", '"recurses"')),
            ("loops", "endless-loop", "with no message, " + place("main", '"loops"')),
        ]:
            with self.subTest(fault):
                traced = trace_program(FAULTY, "--only", "none", "--", fault)
                self.assertEqual((traced.returncode, traced.events[-2]["reason"]), (2, reason))
                self.assertIn(words, traced.stderr)
                if fault != "loops":
                    ran = make("run", f"PROGRAM={FAULTY}", f"ARGS=-- {fault}")
                    self.assertIn(words, ran.stderr)

    def test_endless_output_is_cut_and_then_stopped(self):
        result = trace_program(FAULTY, "--", "prints")
        self.assertEqual(len(of_kind("stop", result.events)), 1)
        self.assertIn(len(result.output) >> 10, range(8 * 1024 - 4, 8 * 1024 + 1))
        self.assertIn("only the first 8 MiB", result.stderr)

    def test_run_checks_memory_and_keeps_her_status(self):
        freed = run("build/queens", "run", FAULTY, "--", "uses-freed")
        self.assertEqual((freed.returncode, freed.stdout), (2, "so far"))
        self.assertIn("It was freed " + place("main", "free(lamp)"), freed.stderr)
        leaks = run("build/queens", "run", FAULTY, "--", "leaks")
        self.assertEqual((leaks.returncode, leaks.stdout), (3, "so far"))
        self.assertIn("a leak: the block allocated " + place("main", "calloc("), leaks.stderr)

    def test_no_more_bytes_are_said_to_be_needed_than_are(self):
        for use, needed in [('strcpy(block, "a longer text");', "more"),
                            ('strcat(strcpy(block, "seven.."), text);', "more"),
                            ("block[9 + argc] = 0;", "at least 11")]:
            with self.subTest(use), tempfile.TemporaryDirectory() as folder:
                source = Path(folder, "small.c")
                source.write_text(
                    "#include <stdlib.h>\n#include <string.h>\nint main(int argc, char **argv)\n"
                    f'{{ char *block = malloc(8), text[] = "abc"; {use} }}\n')
                self.assertIn(f"allocated in main, at small.c:4, but {needed} are needed",
                              run("build/queens", "run", source).stderr)

    def test_a_closed_pipe_ends_the_trace_quietly(self):
        result = run("bash", "-o", "pipefail", "-c",
                     f"build/queens trace {FAULTY} -- reads | head -1", stdin="2000000000")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    @unittest.skipIf(SANITIZED, "the sanitizers change the use of memory")
    def test_memory_does_not_grow_with_the_trace(self):
        """The compiler is let off the limit, which then holds `queens` and the program."""
        compiler = """CC='sh -c "ulimit -S -v unlimited; exec cc \\"\\$@\\"" cc'"""
        result = run(
            "sh", "-c",
            f"ulimit -S -v 16000; {compiler} build/queens trace {FAULTY} -- reads | tail -1",
            stdin="400000",
        )
        self.assertIn("status 3, after 400,000 messages", result.stdout)
