"""A lecturer edits src/ in front of the class, and every tool follows."""
import unittest

from debuggers import gdb_session, lldb_session
from support import copy_of_project, edit, make, run, sentences, stops


class Edits(unittest.TestCase):
    def setUp(self):
        self.copy = copy_of_project(self)

    def make(self, *words):
        return make("-j2", *words, cwd=self.copy)

    def test_new_slots_and_fields_change_no_number(self):
        header = self.copy / "src/queen.h"
        edit(
            header, "    const char *name;", "    int (*count)(const Queen *);\n const char *name;"
        )
        edit(header, "    int row; ", "    int moves;\n    int row; ")
        edit(header, "    const QueenVTable *vtable;", "    long tag;\n const QueenVTable *vtable;")
        edit(
            self.copy / "src/queen.c",
            "void Queen_print(",
            "int Queen_count(const Queen *self) { return self->column; }\nvoid Queen_print(",
        )
        edit(self.copy / "src/queen.c", '"Queen",', '"Queen", .count = Queen_count,')
        edit(
            self.copy / "src/queen.c",
            "self->column, self->row);",
            "self->vtable->count(self), self->row);",
        )
        self.assertEqual(self.make("all").stderr, "")
        expected = sentences("4")
        self.assertEqual(sentences("4", cwd=self.copy), expected)
        self.assertEqual(run("build/queens", "compare", cwd=self.copy).returncode, 0)
        for session in gdb_session, lldb_session:
            replies = session("make debug AT=57", "goto-message 147", "vtable 1", cwd=self.copy)
            self.assertEqual(stops(replies), [expected[56], expected[146]])
            self.assertRegex(replies[2], "count +Queen_count")

    def test_run_explains_a_lesson_that_runs_away(self):
        edit(self.copy / "src/queen.c", "self->row++;", "(void)0;")
        for size in 4, 20:
            result = self.make("run", f"N={size}")
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, r"\Aqueens: .*runaway recursion.*Q2 keeps sending")

    def test_compare_fails_when_the_variants_differ(self):
        edit(self.copy / "src/queen_null.c", "same_row || same_diagonal", "same_row")
        self.make("all")
        result = run("build/queens", "compare", cwd=self.copy)
        self.assertEqual(result.returncode, 1)
        self.assertIn("DIFFER", result.stdout)
        self.assertNotIn("same search", result.stdout)

    def test_new_flags_rebuild_everything_quietly(self):
        settings = ["CFLAGS=-O1 -fsanitize=undefined", "N=1", "ARGS=--format=budd"]
        result = run(
            "make", "-j2", "run", "CLASS=docs/examples/chess_queen.c", *settings, cwd=self.copy
        )
        self.assertEqual((result.stdout, result.stderr), ("a1\n", ""))
        self.assertIn(
            "-c src/main.c", run("make", "build/eight-queens", "V=1", cwd=self.copy).stdout
        )

    def test_a_loop_that_sends_nothing_is_stopped(self):
        edit(self.copy / "src/queen.c", "self->row++;", "for (;;);")
        self.assertIn(
            "endless loop in which nobody moves in Queen_advance, at queen.c:18",
            self.make("run").stderr,
        )
