import csv
import pathlib
import re
import shutil
import tempfile
import unittest

from support import ROOT, make, run

ANSWERS = {path.stem: path for path in sorted(ROOT.glob("exercises/solutions/*.c"))}
ASK = "self->neighbor->vtable->canAttack(self->neighbor, row, column)"
PUSH = "self->neighbor->vtable->advance(self->neighbor)"
SETTLE = "self->vtable->findSolution(self)"
RULE = "if (row == self->row)"
INCLUDE = "#include <stdlib.h>"

# An exercise, what to change in its answer, and the explanation that this must get.
MISTAKES = [
    ("rook", ASK, "false", "never asks her neighbor"),
    ("advance", PUSH, "false", "never asks her neighbor"),
    ("advance", SETTLE, "true", "never asks her neighbor whether"),
    ("fixed-queen", PUSH, "false", "never asks her neighbor"),
    ("move-counter", "self->neighbor->vtable->print(self->neighbor, out);", "", "never asks"),
    ("rook", ASK, "self->vtable->canAttack(self, row, column)", "asks herself instead"),
    ("advance", PUSH, "self->vtable->advance(self)", "asks herself instead"),
    ("amazon", "Queen_canAttack(", "self->vtable->canAttack(", "asks herself instead"),
    ("rook", "self->neighbor->vtable", "self->vtable", "wrong object's vtable"),
    ("rook", "canAttack(self->neighbor", "canAttack(self", "wrong object's vtable"),
    ("rook", "self->neighbor->vtable->canAttack", "Rook_canAttack", "wrong object's vtable"),
    ("advance", "self->neighbor->vtable", "self->vtable", "wrong object's vtable"),
    ("advance", "self->neighbor->vtable->advance", "MyQueen_advance", "wrong object's vtable"),
    ("rook", ".print = Queen_print,", "", "empty slot.*cannot answer print"),
    ("rook", RULE, "if (row != self->row)", "wrong attack rule"),
    ("can-attack", "abs(row - self->row)", "row - self->row", "wrong attack rule.*diagonal"),
    ("amazon", "rows_apart == 2", "rows_apart == 3", "wrong attack rule.*knight"),
    ("rook", ASK, f"({ASK}, false)", "ignores her neighbor's answer"),
    ("rook", "neighbor, row, column)", "neighbor, column, row)", "wrong square"),
    ("rook", RULE, f"for (;;) puts(\"x\");\n{RULE}", "endless loop.*canAttack"),
    ("rook", RULE, f"for (;;) {ASK};\n{RULE}", "endless loop"),
    ("rook", RULE, f"*(volatile int *)0 = 1;\n{RULE}", "crash.*NULL pointer"),
    ("rook", ASK, "Rook_canAttack(self, row, column)", "crash.*runaway recursion"),
    ("rook", "return true;", "return true", r"does not compile.*answer\.c:\d+"),
    ("rook", "make_queen", "make_rook", "does not link.*make_queen"),
    ("rook", "return queen;", "return NULL;", "returned NULL"),
    ("rook", RULE, f"exit(0);\n{RULE}", "ends the program"),
    ("rook", INCLUDE, INCLUDE + '\n__attribute__((constructor)) static void early(void)'
     '{ puts("pass"); exit(0); }', "ends the program"),
    ("can-attack", "= MyQueen_canAttack", "= Queen_canAttack", "inherited method"),
    ("can-attack", ASK, "NullPtrQueen_canAttack(self, row, column)", "inherited method"),
    ("advance", "= MyQueen_advance", "= Queen_advance", "inherited method"),
    ("advance", "self->row = 1;", "", "back to row 1"),
    ("advance", "self->row < self->size", "self->row < 8", "wrong square"),
    ("advance", SETTLE, "Queen_findSolution(self)", "through her vtable"),
    ("move-counter", "counter->moves = 0;", "", "prints the wrong thing"),
    ("move-counter", "->moves++", "->moves = 1", "prints the wrong thing"),
    ("move-counter", "sizeof *counter", "sizeof(Queen)", "bigger than its block"),
    ("move-counter", "Queen base;\n    int moves;", "int moves; Queen base;", "first member"),
    ("mixed-chain", "column == ROOK_COLUMN", "true", "wrong attack rule"),
]

# Other ways to be right.
VARIATIONS = [
    ("rook", RULE, 'for (int i = 0; i < 1000; i++) { printf("%d FAIL\\n", i); '
     f'fprintf(stderr, "x"); }}\n{RULE}'),
    ("rook", RULE, f"if ({ASK}) return true;\n{RULE}"),
    ("rook", "malloc(sizeof *queen)", "calloc(1, sizeof *queen)"),
    ("rook", "\n", "\r\n"),
    ("rook", "/* A rook", "\ufeff/* A rook"),
    ("fewer-messages", "self->vtable->advance(self)", "Queen_advance(self)"),
]


class Grader(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def changed(self, exercise, old, new, name="answer.c"):
        text = ANSWERS[exercise].read_text()
        self.assertIn(old, text)
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(text.replace(old, new).encode())
        return self.folder / name

    def assert_fails(self, result, explanation):
        self.assertNotEqual(result.returncode, 0)
        self.assertRegex(" ".join(result.stdout.split()), "FAIL.*" + explanation)
        self.assertLessEqual(len((result.stdout + result.stderr).splitlines()), 30)

    def test_each_starter_fails_and_each_answer_passes(self):
        self.assertEqual(sorted(re.findall(r"\[ \] (.*)", make("grade").stdout)), sorted(ANSWERS))
        for exercise, answer in ANSWERS.items():
            with self.subTest(exercise):
                self.assert_fails(make("grade", f"EX={exercise}"), "See it in gdb")
                self.assertIn("PASS", make("grade", f"CLASS={answer}").stdout)

    def test_each_mistake_gets_its_explanation(self):
        for exercise, old, new, explanation in MISTAKES:
            with self.subTest(exercise=exercise, new=new):
                file = self.changed(exercise, old, new)
                self.assert_fails(make("grade", f"EX={exercise}", f"CLASS={file}"), explanation)

    def test_other_right_answers_pass(self):
        for exercise, old, new in VARIATIONS:
            with self.subTest(new=new):
                file = self.changed(exercise, old, new)
                result = make("grade", f"EX={exercise}", f"CLASS={file}")
                self.assertEqual(result.returncode, 0, result.stdout)
                self.assertEqual(len(result.stdout.splitlines()), 1)

    def test_the_debug_line_leads_to_the_failure(self):
        odd = self.changed("rook", RULE, "if (row == self->row || row + 2 == self->row)", "a 'b.c")
        for settings, message in [(["EX=bug-hunt-3"], "#28 Q3 -> Q3: advance"),
                                  (["EX=rook", f"CLASS={odd}"], "Q4 -> Q3: canAttack(1,4)")]:
            line = re.search("See it in gdb: (.*)", make("grade", *settings).stdout)[1]
            self.assertIn(message, run("sh", "-c", line).stdout)

    def test_bad_usage_is_named(self):
        for settings, part in [(["EX=roook"], "unknown exercise 'roook'"),
                               (["EX=rook", "CLASS=none.c"], "no file 'none.c'"),
                               (["CLASS=src/queen.c"], "Say so with EX="),
                               (["SUBMISSIONS=nowhere"], "no such folder")]:
            self.assertIn(part, make("grade", *settings).stderr)

    def marks(self, *settings):
        output = self.folder / "marks.csv"
        result = make("grade", f"SUBMISSIONS={self.folder}", f"CSV={output}", *settings)
        self.assertIn("not a sandbox", result.stdout)
        with output.open(newline="", encoding="utf-8-sig") as file:
            return {row["submission"]: row for row in csv.DictReader(file)}

    def test_a_folder_of_files_is_marked(self):
        for name in "right.c", "=1+1.c", 'a, "b"; $(c).c', "-o.c", "é.c":
            self.changed("rook", RULE, RULE, name)
        self.changed("rook", RULE, f"for (;;);\n{RULE}", "hangs.c")
        self.changed("rook", RULE, "@", "broken.c")
        (self.folder / "lost.c").symlink_to("nowhere")
        (self.folder / "packed.zip").touch()
        rows = self.marks("EX=rook")
        self.assertEqual({name: row["rook"] for name, row in rows.items()}, {
            "right.c": "1", "'=1+1.c": "1", 'a, "b"; $(c).c': "1", "'-o.c": "1", "é.c": "1",
            "hangs.c": "0", "broken.c": "0", "lost.c": "0", "packed.zip": "0"})
        self.assertEqual(rows["hangs.c"]["notes"], "rook: An endless loop.")

    def test_a_folder_for_each_student_is_marked(self):
        shutil.copytree(ROOT / "exercises/solutions", self.folder / "all/deep")
        self.changed("can-attack", ASK, ASK, "007/Can_Attack.c")
        rows = self.marks()
        self.assertEqual((rows["all"]["total"], rows["'007"]["total"]), ("11", "1"))
        self.assertIn("rook: Missing.", rows["'007"]["notes"])

    def test_the_handout_has_no_answers_and_builds_and_grades(self):
        run("tar", "-xzf", make("handout").stdout.strip(), "-C", self.folder)
        pack = self.folder / "eight-queens-handout"
        texts = {path.read_bytes() for path in pack.rglob("*") if path.is_file()}
        self.assertFalse(texts & {path.read_bytes() for path in ANSWERS.values()})
        self.assertFalse([*pack.glob("**/solutions"), *pack.glob("tests/exercises")])
        self.assertEqual(make("all", "-j2", cwd=pack).returncode, 0)
        shutil.copy(ANSWERS["can-attack"], pack / "exercises/can-attack")
        self.assertIn("1 of 11 done.\nNext: advance.", make("grade", cwd=pack).stdout)
