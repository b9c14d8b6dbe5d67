"""A verdict's checks; rules over facts; and that neither the machine nor her files change it."""
import os
import re
import shutil
import time
import unittest

from debuggers import on_a_terminal
from grading import ANSWERS, RULE, GradingTest, changed
from support import ROOT, copy_of_project, edit, make, run, run_recipe

INCLUDE = "#include <stdlib.h>"
TABLE = "queen->vtable = &Rook_vtable;"
DESTROY = "((const OwnerVTable *)queen->vtable)->destroy(queen);"
WRAP = "    wrapper->base.vtable = &Wrapper_vtable;\n"
RECORD = "    me->rows[me->count++] = self->row;\n"
ASK_LEFT = "left->attacks(self->neighbor, self->row + 1, self->column)"
NUMBER_AT = "return self->previous->vtable->numberAt(self->previous, square)"

# An exercise, the explanation that is wanted, and what to change in its answer.
FACTS = [
    (
        "abstract-piece",
        "Queen is used as a PieceVTable in Piece_canAttack.*Cast its vtable",
        "PieceVTable *)self->vtable)",
        "PieceVTable *)self)",
    ),
    (
        "history",
        "Historian is used as a Named.*first member",
        "    Named base;\n    int *rows;",
        "    Queen base;\n    int *rows;\n    long gap;",
        "me->rows[me->count++] = self->row;",
        "",
    ),
    (
        "move-counter",
        "base is not the first member of MoveCounter",
        "Queen base;\n    int moves;",
        "long moves; Queen base;",
        "return &counter->base",
        "return (Queen *)counter",
    ),
    (
        "abstract-piece",
        "call in Piece_print.*passes another as self.*runs on self",
        "attacks(self->neighbor,",
        "attacks(self,",
    ),
    (
        "abstract-piece",
        "attacks is sent to self.*without end.*Super is a plain call",
        "|| Rook_attacks(",
        "|| ((const PieceVTable *)self->vtable)->attacks(",
    ),
    (
        "amazon",
        r"Queen_canAttack runs on her neighbor.*same self",
        "Queen_canAttack(self,",
        "Queen_canAttack(self->neighbor,",
    ),
    (
        "history",
        "by name in free_queen.*Historian_destroy runs on self.*own method is Named_",
        DESTROY,
        "Historian_destroy(queen);",
    ),
    (
        "history",
        "destroy never calls super",
        "    Named_destroy(self);",
        "free(((Named *)self)->name);",
    ),
    ("history", "destroy is never sent", DESTROY, ""),
    ("history", "Historian_destroy is in no slot", "= Historian_destroy", "= Named_destroy"),
    ("history", "skips its parent", "    Named_print(self, out);", "Queen_print(self, out);"),
    (
        "history",
        "changes her fields after it calls super",
        "    Historian *me = (Historian *)self;\n",
        "Historian *me = (Historian *)self; bool found = Queen_findSolution(self);\n",
        "return Queen_findSolution(self);",
        "return found;",
    ),
    ("history", "no such slot", "((const OwnerVTable *)queen->vtable)", "queen->vtable"),
    (
        "decorator",
        r"set to Wrapper_vtable at answer.c:(\d+), and then overwritten at answer.c:\d+",
        WRAP,
        WRAP + "wrapper->base = *inner;\n",
    ),
    (
        "sentinel",
        "set to Wall_vtable.*overwritten.*by Queen_init",
        "return &wall;",
        "Queen_init(&wall, 0, 0, NULL); return &wall;",
    ),
    (
        "sentinel",
        "sentinel sends a message in",
        "Wall_print(const Queen *self, FILE *out)\n{",
        "Wall_print(const Queen *self, FILE *out) { Queen_print(self, out);",
    ),
    ("sentinel", "chain_end never runs", "Queen *chain_end", "Queen *end_of_chain"),
    (
        "decorator",
        "make_queen returns another object",
        "return &wrapper->base;",
        "return inner;",
    ),
    (
        "decorator",
        "answered with false",
        "((Wrapper *)self)->asked++;",
        "((Wrapper *)self)->asked += found;",
    ),
    (
        "move-counter",
        "`moves` is changed only in a copy, `me`",
        "((MoveCounter *)self)->moves++;",
        "MoveCounter me = *(MoveCounter *)self; me.moves++;",
    ),
    (
        "null-guard",
        r"Line \d+ assigns with =",
        "left == NULL || !left->vtable->advance",
        "(left = NULL) || !left->vtable->advance",
    ),
    ("abstract-piece", "print sends canAttack", "left->attacks(", "left->base.canAttack("),
    ("abstract-piece", "wrong square", "self->row + 1, self", "self->row - 1, self"),
    (
        "abstract-piece",
        "past the edge",
        "left != NULL &&",
        "left != NULL && self->row < self->size &&",
    ),
    ("write-a-test", "`vtable` was never set", ".base.vtable = &Spy_vtable, ", ""),
    (
        "write-a-test",
        "by name.*never reach the class",
        "queen->vtable->canAttack(",
        "Queen_canAttack(",
    ),
    (
        "knights-tour",
        r"slot `advance` is empty in Start_vtable.*answer.c:\d+.*make debug PROGRAM=",
        ".advance = Start_advance, ",
        "",
    ),
    (
        "knights-tour",
        "call in Knight_numberAt.*passes another as self",
        NUMBER_AT,
        "return self->number == 1 ? self->vtable->numberAt(self->previous, square) * 0 : "
        + NUMBER_AT[7:],
        "if (square.row == self->square.row &&",
        "if (self->number == 0) return 0;\nif (square.row == self->square.row &&",
    ),
    ("knights-tour", "endless loop in Knight_advance", "self->choices_tried = 0;", "for (;;) {}"),
    ("knights-tour", "numbered from 0", '"%3d%s", number', '"%3d%s", number - 1'),
    ("knights-tour", "`choices_tried` is set in Knight_advance.*never set back",
     "self->choices_tried = 0;", ""),
    (
        "abstract-piece",
        "calls Queen_canAttack.*attacks as a queen does",
        "self->neighbor->vtable->canAttack(self->neighbor,",
        "Queen_canAttack(self,",
    ),
    (
        "decorator",
        "out of date when findSolution answers false",
        "findSolution(inner);\n",
        "findSolution(inner); if (!found) return false;\n",
    ),
    (
        "sentinel",
        "wrong answer to findSolution.*Method: Wall_other",
        "= Wall_findSolution",
        "= Wall_other",
        "= Wall_advance",
        "= Wall_findSolution",
        "Wall_advance",
        "Wall_other",
    ),
    (
        "null-guard",
        "tests the neighbor for NULL, and not the column",
        "left == NULL || !left->vtable->advance",
        "self->column == 1 || !left->vtable->advance",
    ),
    (
        "abstract-piece",
        "calls Piece_canAttack.*straight back",
        "|| Rook_attacks(",
        "|| Piece_canAttack(",
    ),
    ("knights-tour", "one step short", "<= size * size;", "< size * size;"),
    (
        "rook",
        "waits, and does not go on in Rook_canAttack",
        INCLUDE,
        INCLUDE + "\n#include <unistd.h>",
        RULE,
        f"pause();\n{RULE}",
    ),
    (
        "rook",
        r"Your own output: \| asked about 1,2",
        RULE,
        'printf("asked about %d,%d\\n", row, column);\nif (row != self->row)',
    ),
]

# It dies as it starts, until the file that counts its starts has grown this long.
DYING_SANITIZER = """
#include <signal.h>
#include <stdio.h>
extern void __asan_init(void) __attribute__((weak));
__attribute__((constructor)) static void die(void)
{
    FILE *starts = fopen("%s", "a");
    fputc('.', starts);
    long count = ftell(starts);
    fclose(starts);
    if (__asan_init && count %% %d != 0) { signal(SIGSEGV, SIG_DFL); raise(SIGSEGV); }
}
"""


def states(result):
    return re.findall(r"(?m)^  \[(.*)\] +(.*)", result.stdout)


class Verdicts(GradingTest):
    def test_each_rule_names_its_mistake(self):
        answers = [(exercise, changed(exercise, *edits)) for exercise, _, *edits in FACTS]
        for (_, explanation, *_), result in zip(FACTS, self.grade_each(answers)):
            with self.subTest(explanation):
                self.assert_fails(result, explanation)
                self.assertNotIn("block is too small", result.stdout)

    def test_a_harmless_cast_is_not_blamed_for_another_mistake(self):
        early_cast = "PieceVTable *it = (PieceVTable *)object->vtable; if (it->base.canAttack"
        text = changed(
            "abstract-piece",
            "if (object->vtable->canAttack",
            early_cast,
            "  hemmed in",
            " hemmed in",
        )
        result, = self.grade_each([("abstract-piece", text)])
        self.assert_fails(result, "prints the wrong thing")

    def test_the_checks_show_how_far_she_has_come(self):
        text = changed("history", '"  stood in"', '"stood in"')
        self.assertEqual([state for state, _ in states(self.grade_each([("history", text)])[0])],
                         [*["passed"] * 2, "not reached", "FAILED", "not reached", "FAILED",
                          *["passed"] * 3])
        (result,) = self.grade_each(
            [("amazon", changed("amazon", "return queen;", "malloc(1); return queen;"))]
        )
        self.assertEqual(
            states(result)[-2:], [("FAILED", "all memory is freed"), ("passed", "she calls super")]
        )

    def test_a_quoted_line_is_as_written_with_its_odd_character_marked(self):
        lines = ["int\u00a0zz;", "\tint\t\u200b zz;", 'puts("\u00e9"); puts(\u201cx\u201d);']
        texts = [changed("rook", RULE, f"\n{line}\n{RULE}") for line in lines]
        results = self.grade_each([("rook", text) for text in [*texts, texts[0].encode("cp1252")]])
        for result, shown in zip(results, [
            "    int\u00a0zz;\n       ^ no-break space, U+00A0\n",
            "    int \u200b zz;\n        ^ zero width space, U+200B\n",
            f"    {lines[2]}\n{' ' * 20}^ left double quotation mark, U+201C\n",
            "    int\ufffdzz;\n       ^ a byte that is not UTF-8\n",
        ]):
            self.assertIn(shown, result.stdout)

    def test_a_second_main_is_named(self):
        main = "\nint main(void) { return 0; }\n"
        names = ["expression", "rook", "write-a-test"]
        results = self.grade_each([(name, changed(name) + main) for name in names])
        for result, other in zip(results, ["`calculator.c`", "the grader", "the grader"]):
            self.assert_fails(result, f"your file has a `main`, and so has {other}")
            self.assertNotRegex(result.stdout, r"build/|\.o\b|Define every")

    def test_a_tour_needs_messages_and_gets_its_rubrics_facts(self):
        table = " ".join(
            run(
                "sh",
                "-c",
                f"cc {ANSWERS['knights-tour']} -o {self.folder}/tour && {self.folder}/tour 5",
            )
            .stdout.replace("\n", "\\n")
            .split()
        )
        cheat = ('#include <stdio.h>\nint main(int c, char **v) '
                 f'{{ puts(*v[1] == 53 ? "{table}" : "no tour"); }}')
        untidy = changed(
            "knights-tour",
            "static bool is_free",
            "int asked;\nstatic bool is_free",
            "return on_board",
            "asked++; return on_board",
            "    Step *last",
            "void *volatile lost = malloc(1); Step *last",
        )
        failed, passed = self.grade_each([("knights-tour", cheat), ("knights-tour", untidy)])
        self.assert_fails(failed, "sends no message")
        self.assertRegex(
            passed.stdout,
            r"PASS.*\n  classes: .*Start_vtable.*\n  messages: .*offer.*\n"
            r".*another object: none\n.*: asked\n.*freed: in main",
        )

    def test_her_files_and_her_names_do_no_harm(self):
        strings = INCLUDE + "\n#include <string.h>"
        texts = [
            changed(
                "rook",
                TABLE,
                TABLE + 'remove("record"); remove("output"); fclose(fopen("queens", "w"));',
            ),
            changed("rook", INCLUDE, strings, TABLE, TABLE + 'free(strdup("a"));'),
            changed(
                "rook",
                INCLUDE,
                strings + "\nstatic int strdup(void) { return 0; }",
                TABLE,
                TABLE + "strdup();",
            ),
        ]
        for at, result in enumerate(self.grade_each([("rook", text) for text in texts])):
            self.assertIn("PASS", result.stdout)
            ran = make("run", "N=1", f"CLASS={self.folder}/{at}/answer.c") if at else result
            self.assertEqual(ran.returncode, 0, ran.stderr)

    def test_a_sanitizer_that_dies_as_it_starts_is_not_her_fault(self):
        for period, is_checked in (3, True), (10**6, False):
            mock = self.write(
                f"mock{period}.c", DYING_SANITIZER % (self.folder / f"starts{period}", period)
            )
            answers = [(name, changed(name)) for name in ("decorator", "knights-tour")]
            for result in self.grade_each(answers, f"LDFLAGS={mock}", "-obuild/settings"):
                self.assertIn("PASS", result.stdout)
                self.assertEqual("memory was not checked" not in result.stdout, is_checked)

    def test_released_demands_still_work(self):
        for name, old, new, explanation in [
            ("history", "    Named_destroy(self);", "", "skips its parent's"),
            ("abstract-piece", ".attacks = Chancellor_attacks,", "", "abstract slot, attacks"),
            ("knights-tour", "int size = argc", "*(int *)0 = 1; int size = argc", "crashes"),
        ]:
            self.write(f"own/my-{name}/README.md", "")
            self.write("own/history/named.h", (ROOT / "exercises/history/named.h").read_text())
            self.write(f"own/solutions/my-{name}.c", changed(name))
            shutil.copy(
                ROOT / f"tests/exercises/released/{name}.txt",
                self.folder / f"own/my-{name}/demands.py",
            )
            for driver in ROOT.glob(f"exercises/{name}/demands.c"):
                shutil.copy(driver, self.folder / f"own/my-{name}")
            answers = [(f"my-{name}", text) for text in (changed(name), changed(name, old, new))]
            right, wrong = self.grade_each(answers, f"EXERCISES={self.folder}/own")
            self.assertIn("PASS", right.stdout)
            self.assert_fails(wrong, explanation)

    def test_an_exercise_that_is_no_queen(self):
        copy = copy_of_project(self)
        result = run_recipe("## An exercise that is a whole program", copy)
        self.assertRegex(result.stdout, r"stack: PASS", result.stderr)
        result = run_recipe("## Weights and hidden checks", copy)
        self.assertIn("1 of 1 passed", result.stdout, result.stderr)
        self.assertRegex((copy / "build/back/first.txt").read_text(), r"passed\] +it holds many")
        grade = ["grade", "EXERCISES=../private", "EX=stack"]
        self.assert_fails(make(*grade, cwd=copy), "make_stack is not defined")
        for old, new, explanation in [("    free(self);\n", "", r"A leak.*stack\.c:\d+"),
                                      ("--me->count", "me->count--", "block is too small"),
                                      (".pop = ArrayStack_pop, ", "", "slot `pop` is empty")]:
            file = copy.parent / "private/stack/stack.c"
            shutil.copy(copy / "docs/examples/stack/stack.c", file)
            edit(file, old, new)
            self.assert_fails(make(*grade, cwd=copy), explanation)

    @unittest.skipUnless(shutil.which("tmux"), "needs tmux")
    def test_a_key_shows_a_hint_or_skips(self):
        hints = [
            (ROOT / f"exercises/rook/hint{at}.md").read_text().split("\n")[0][:40] for at in (1, 2)
        ]
        on_a_terminal(self, "make -s watch EX=rook", ("", "Press h"), ("h", re.escape(hints[0])),
                      ("h", re.escape(hints[1])), ("s", "Next: amazon"))

    @unittest.skipUnless(shutil.which("tmux"), "needs tmux")
    def test_watching_ends_when_its_window_closes(self):
        mark = f"-oWINDOW{os.getpid()}"  # an option that changes nothing, to find this make by
        on_a_terminal(self, f"make -s watch EX=rook {mark}", ("", "Press h"))
        find = "pgrep", "-f", f"^make .*{mark}"
        self.assertNotEqual(run(*find).stdout, "")
        self.doCleanups()
        deadline = time.monotonic() + 20
        while run(*find).stdout and time.monotonic() < deadline:
            time.sleep(0.1)
        self.assertEqual(run(*find).stdout, "")
