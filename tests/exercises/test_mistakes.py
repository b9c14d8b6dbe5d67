"""Each starter fails, each answer passes, and each planted mistake is named."""
import re
import shutil
import unittest

from grading import ANSWERS, ASK, RULE, GradingTest, changed
from support import ROOT, copy_of_project, make, run

PUSH = "self->neighbor->vtable->advance(self->neighbor)"
SETTLE = "self->vtable->findSolution(self)"
INCLUDE = "#include <stdlib.h>"
COUNT = "((MoveCounter *)self)->moves++;"
TABLE = "queen->vtable = &Rook_vtable;"


def method(name, old, new):
    """An edit to the first `return` of one of the sentinel's methods."""
    head = re.search(rf"Wall_{name}\([^)]*\)\n{{\n", ANSWERS["sentinel"].read_text())[0]
    return head + old, head + new


# An exercise, the explanation that is wanted, and what to change in its answer.
COMPILER = [
    ("rook", "no-break space, U.00A0.*after `if`", "if (row ==", "if\u00a0(row =="),
    ("rook", r"does not compile.*semicolon.*answer\.c:\d+", "return true;", "return true"),
    ("rook", "does not link: make_queen", "make_queen", "make_rook"),
    ("rook", "type differs from the slot's", "Rook_canAttack(const Queen", "Rook_canAttack(Queen"),
    ("rook", "name, with no parentheses", "= Rook_canAttack", "= Rook_canAttack()"),
    ("rook", "table's address", "= &Rook_vtable", "= Rook_vtable"),
    ("rook", "Methods are in the vtable", "neighbor->vtable->", "neighbor->"),
    ("rook", "takes its receiver first", "(self->neighbor, row", "(row"),
    ("rook", "without returning a value", "return self->neighbor", "self->neighbor"),
    ("move-counter", "cast self to the subclass", COUNT, "self->moves++;"),
    ("move-counter", "cast self to the subclass", COUNT, "MoveCounter *me = self; me->moves++;"),
    (
        "move-counter",
        "type differs from the slot's",
        "_advance(Queen *self)",
        "_advance(MoveCounter *self)",
        "Queen_advance(self)",
        "Queen_advance(&self->base)",
    ),
    ("rook", r"Line \d+ assigns with =.*answer\.c:\d+: warning", RULE, "if (row = self->row)"),
    ("shapes", "no operator for a power", "me->radius * me->radius", "(me->radius ^ 2)"),
    ("shapes", "wrong number of arguments", "area(shape)", "area()"),
    ("shapes", "'area' declared as a function", "(*area)", "*area"),
    ("shapes", "mixes up two types", "return &circle->base", "return circle->base"),
    ("shapes", "cannot be changed", '"circle") == 0', '"circle") = 0'),
    ("shapes", "Shape is the tag of a struct", "typedef struct Shape Shape;", "struct Shape;"),
    ("shapes", "has no such field", ".area = Circle", ".aera = Circle"),
    ("shapes", "has no such field", "me->height", "me->depth"),
    ("shapes", "clashes with an earlier", "double Triangle_area", "double Rectangle_area"),
    ("shapes", "case of the switch has no break", 'if (strcmp(kind, "circle") == 0)',
     "switch (*kind) { case 'c': first++; case 'r': second++; }\nif (*kind == 'c')"),
    ("shapes", "hides an outer one", "area += its_area;", "double area = its_area; (void)area;"),
    ("expression", "number where a pointer is", 'print_with("+"', "print_with('+'"),
    ("abstract-piece", "longer vtable and its base", "_vtable.base", "_vtable"),
    ("amazon", "C has no `super`", "Queen_canAttack(self, ", "super.canAttack("),
    ("rook", "Rook_canAttack is in no slot", "= Rook_canAttack", "= Queen_canAttack"),
]

MEMORY = [
    (
        "rook",
        r"vtable is a local variable: `table` in make_queen, at answer\.c:\d+",
        TABLE,
        "QueenVTable table = Rook_vtable; queen->vtable = &table;",
    ),
    ("rook", "points to a local variable", "malloc(sizeof *queen)", "&(Queen){0}"),
    ("rook", "local variable", "return queen;", "Queen copy = *queen; return &copy;"),
    (
        "rook",
        "did not come from malloc",
        "Queen *queen = malloc(sizeof *queen)",
        "static Queen all[21]; Queen *queen = &all[column]",
    ),
    ("move-counter", "block is too small", "sizeof *counter", "sizeof(Queen)"),
    ("move-counter", "block is too small", "malloc(sizeof *counter)", "calloc(1, sizeof counter)"),
    ("move-counter", "first member", "Queen base;\n    int moves;", "int moves; Queen base;"),
    ("rook", "`is_hit` was never set", RULE,
     "bool is_hit; if (row == self->row) is_hit = true;\nif (is_hit)"),
    ("move-counter", "`moves` was never set", "counter->moves = 0;", ""),
    (
        "move-counter",
        "Queen_init is not called",
        "Queen_init(&counter->base, column, size, neighbor);",
        "",
    ),
    ("rook", "A leak", TABLE, TABLE + " char *lost = malloc(1); (void)lost;"),
]

BEHAVIOUR = [
    ("rook", "never asks her neighbor", ASK, "false"),
    ("advance", "never asks her neighbor to advance", PUSH, "false"),
    ("advance", "never asks her neighbor whether", SETTLE, "true"),
    (
        "advance",
        r"findSolution is named at line \d+, but not called",
        SETTLE,
        "self->vtable->findSolution",
    ),
    (
        "advance",
        "ignores the answer of her own findSolution",
        f"return {SETTLE}",
        f"{SETTLE}; return true",
    ),
    ("advance", "back to row 1", "self->row = 1;", ""),
    ("advance", "off the board", "self->row < self->size", "self->row < 8"),
    (
        "advance",
        "never tries row 4|too soon",
        "self->row < self->size",
        "self->row < self->size - 1",
    ),
    ("advance", "advance is sent to self.*again and again", PUSH, "self->vtable->advance(self)"),
    ("advance", "passes another as self", "self->neighbor->vtable", "self->vtable"),
    ("advance", "called by name", "self->neighbor->vtable->advance", "MyQueen_advance"),
    (
        "advance",
        "slot holds",
        ".findSolution = Queen_findSolution",
        ".findSolution = MyQueen_advance",
    ),
    ("fixed-queen", "never asks her neighbor to advance", PUSH, "false"),
    ("fixed-queen", "still where she was", f"if (!{PUSH})", "if (true) return true; else"),
    ("fixed-queen", "must not leave row 4", f"if (!{PUSH})", "if (!Queen_advance(self))"),
    ("fixed-queen", "Q4 is a Queen, and should be a FixedQueen", "column == HELD_COLUMN", "false"),
    ("move-counter", "never asks", "self->neighbor->vtable->print(self->neighbor, out);", ""),
    ("move-counter", "wrong number", "->moves++", "->moves = 1"),
    ("move-counter", "prints to stdout", "fprintf(out, ", "printf("),
    (
        "move-counter",
        "belongs in the object",
        "static bool Move",
        "static int all[21];\nstatic bool Move",
        COUNT,
        "all[self->column]++;",
        "counter->moves);",
        "all[self->column] + 0 * counter->moves);",
    ),
    (
        "rook",
        "sent to self.*without end.*Send it to the other object",
        ASK,
        "self->vtable->canAttack(self, row, column)",
    ),
    (
        "amazon",
        "Super is a plain call to Queen_canAttack",
        "Queen_canAttack(",
        "self->vtable->canAttack(",
    ),
    ("rook", "passes another as self", "self->neighbor->vtable", "self->vtable"),
    ("rook", "passes another as self", "canAttack(self->neighbor", "canAttack(self"),
    ("rook", "called by name", "self->neighbor->vtable->canAttack", "Rook_canAttack"),
    ("rook", "reads her neighbor's fields", ASK, "row == self->neighbor->row"),
    ("rook", "empty slot.*cannot answer print", ".print = Queen_print,", ""),
    ("rook", "wrong attack rule: she misses squares on her row", RULE, "if (row != self->row)"),
    (
        "can-attack",
        "misses squares on her diagonal towards row 1",
        "abs(row - self->row)",
        "row - self->row",
    ),
    ("amazon", "misses squares a knight's move", "rows_apart == 2", "rows_apart == 3"),
    ("rook", "ignores her neighbor's answer", ASK, f"({ASK}, false)"),
    ("rook", "wrong square.*row comes first", "neighbor, row, column)", "neighbor, column, row)"),
    ("rook", "endless loop.*Rook_canAttack", RULE, f'for (;;) puts("x");\n{RULE}'),
    ("rook", "endless loop", RULE, f"for (;;) {ASK};\n{RULE}"),
    (
        "rook",
        r"crash.*NULL pointer in Rook_canAttack, at answer\.c:8",
        RULE,
        f"*(volatile int *)0 = 1;\n{RULE}",
    ),
    ("rook", "calls itself without end", ASK, "Rook_canAttack(self, row, column)"),
    ("rook", "returned NULL", "return queen;", "return NULL;"),
    ("rook", "Q. is a Queen, and should be a Rook", TABLE, ""),
    ("rook", "ends the program", RULE, f"exit(0);\n{RULE}"),
    (
        "rook",
        "ends the program",
        INCLUDE,
        INCLUDE + "\n__attribute__((constructor)) static void early(void) { exit(0); }",
    ),
    ("mixed-chain", "Q. is a Rook, and should be a Queen", "column == ROOK_COLUMN", "true"),
    ("mixed-chain", "Q1 is a Queen, and should be a Rook", "ROOK_COLUMN = 1", "ROOK_COLUMN = 0"),
]

POINT = [
    ("can-attack", "inherited method", "= MyQueen_canAttack", "= Queen_canAttack"),
    ("advance", "inherited method", "= MyQueen_advance", "= Queen_advance"),
    ("advance", "through her vtable", SETTLE, "Queen_findSolution(self)"),
    (
        "amazon",
        "never calls super",
        "Queen_canAttack(self, row, column)",
        f"rows_apart == 0 || rows_apart == columns_apart || {ASK}",
    ),
    (
        "mixed-chain",
        "two classes",
        "column == ROOK_COLUMN",
        "true",
        RULE,
        f"if (self->column > 1) return Queen_canAttack(self, row, column);\n{RULE}",
    ),
]

SECOND_HALF = [
    (
        "sentinel",
        "to findSolution.*misses a solution",
        *method("findSolution", "    return true", "return false"),
    ),
    (
        "sentinel",
        "to advance.*goes on after its last",
        *method("advance", "    return false", "return true"),
    ),
    (
        "sentinel",
        "to canAttack.*misses a solution",
        *method("canAttack", "    return false", "return true"),
    ),
    ("sentinel", "to print.*prints the wrong thing", *method("print", "", 'fputs("wall", out);')),
    ("sentinel", "the lesson's sentinel", "return &wall", "Sentinel_init(&wall); return &wall"),
    (
        "sentinel",
        "local variable",
        "static Queen wall",
        "Queen wall",
        "return &wall",
        "Queen *it = &wall; return it",
    ),
    (
        "null-guard",
        "findSolution follows a NULL",
        "left == NULL || !left->vtable->canAttack",
        "!left->vtable->canAttack",
    ),
    ("null-guard", "canAttack follows a NULL", "left != NULL && ", ""),
    ("null-guard", "print follows a NULL", "if (self->neighbor != NULL)", ""),
    (
        "null-guard",
        "guard in advance gives the wrong answer",
        "left == NULL || !left->vtable->advance",
        "left != NULL && !left->vtable->advance",
    ),
    (
        "null-guard",
        "guard in canAttack gives the wrong answer",
        "left != NULL && ",
        "left == NULL || ",
    ),
    (
        "null-guard",
        "must return NULL",
        "{\n    return NULL;",
        "{ static Queen end; Sentinel_init(&end); return &end;",
    ),
    (
        "abstract-piece",
        "slot `attacks` is empty in Chancellor_vtable",
        ".attacks = Chancellor_attacks,",
        "",
    ),
    ("abstract-piece", "unchecked cast", "object->vtable->canAttack != Piece_canAttack", "false"),
    (
        "abstract-piece",
        "never calls the rook's",
        "Rook_attacks(self, row, column);",
        "row == self->row;",
    ),
    ("decorator", "called by name.*does not pass advance on", "inner->vtable->advance",
     "Queen_advance"),
    ("decorator", "own row is out of date", "asked++;\n    self->row = inner->row;", "asked++;"),
    (
        "decorator",
        "goes to the wrapper",
        "inner->vtable->advance(inner)",
        "self->vtable->advance(self)",
    ),
    (
        "decorator",
        "does not start in the inner",
        "wrapper->base.vtable =",
        "wrapper->base.row = 1; wrapper->base.vtable =",
    ),
    ("history", "spaces or line breaks", 'fputs("\\n"', 'fputs(" \\n"'),
    ("write-a-test", "answers true whatever", "ck_assert(!ask(&spy, 8, 3));", "ask(&spy, 8, 3);"),
    ("decorator", "A leak", "free(inner_of(queen));", ""),
    ("history", "A leak.*Historian_findSolution", "free(((Historian *)self)->rows);", ""),
    (
        "history",
        "double free",
        "Named_destroy(self);",
        "Named_destroy(self); free(((Named *)self)->name);",
    ),
    ("history", "destroy never calls super", "    Named_destroy(self);", ""),
    ("abstract-piece", "printed to stdout", 'fputs("  hemmed in\\n", out)', 'puts("  hemmed in")'),
    ("history", "does nothing with it.*realloc", "int *larger = realloc",
     "int *larger = me->rows;\nrealloc",
     "if (larger == NULL)", "if (0)"),
    ("history", "block is too small", "me->capacity * sizeof *larger", "me->capacity"),
    (
        "history",
        "does not send destroy",
        "((const OwnerVTable *)queen->vtable)->destroy(queen);",
        "if (queen->column % 2) Historian_destroy(queen); else Named_destroy(queen);",
    ),
    (
        "write-a-test",
        "fails the lesson's Queen",
        "ck_assert(ask(&spy, 3, 7))",
        "ck_assert(ask(&spy, 4, 7))",
    ),
    (
        "write-a-test",
        "planted bug: she asks her neighbor about another square",
        "ck_assert_int_eq(heard_row, 8);",
        "",
        "ck_assert_int_eq(heard_column, 3);",
        "",
    ),
    ("knights-tour", "is not a knight's move", "{2, 1}", "{1, 1}"),
    ("knights-tour", "before it sends any message.*argv.1.", "argv[1]", "argv[0]"),
    ("knights-tour", "gives up at once.*Start_offer.*size = 0", "&Start_vtable, .size = size",
     "&Start_vtable", "choice / self->size, choice % self->size", "choice / 5, choice % 5"),
    ("knights-tour", r"leaves the board at step \d", "to.row < self->size",
     "to.row <= self->size"),
    ("knights-tour", "`taken` is set in is_free.*never set back", "return on_board && self",
     "static int taken[6][6]; return on_board && !taken[to.row][to.column]++ && self"),
    ("knights-tour", "Start_advance always answers true.*endless loop",
     "Start_advance(Step *self)\n{\n    return false", "Start_advance(Step *self)\n{ return true"),
    ("history", "Historian_destroy is in no slot", "= Historian_destroy", "= Named_destroy"),
    ("decorator", "sends advance a second time", "asked++;\n    self->row = inner->row;",
     "asked++; self->row = inner->row; inner->vtable->advance(inner);"),
    ("decorator", "does not send canAttack on", "inner->vtable->canAttack(inner",
     "self->neighbor->vtable->canAttack(self->neighbor"),
    ("history", "Queen_init is called.*in place of Named_init", "Named_init(named,",
     "Queen_init(&named->base,"),
    ("move-counter", "wrong number(?!.*`advances`).*Changed: `moves`", COUNT,
     "if (self->row < self->size) ((MoveCounter *)self)->moves++;"),
    ("advance", "still where she was.*Changed: `row`", "self->row++;", "self->row++; self->row--;"),
    ("history", "in place of Named_init", "calloc(1, ", "malloc(", "Named_init(named,",
     "if (is_historian) { ((Historian *)named)->rows = NULL;\n"
     "Queen_init(&named->base, column, size, neighbor); } else Named_init(named,"),
    ("knights-tour", "on no square of the board.*lands on a square",
     "return self->previous->vtable->numberAt(self->previous, square);", "return 0;"),
    ("history", "block of 0 bytes", "me->capacity * sizeof *larger", "0 * sizeof *larger"),
    ("fewer-messages", "sends canAttack to herself",
     "self->neighbor->vtable->canAttack(self->neighbor",
     "self->vtable->canAttack(self"),
    ("move-counter", "MoveCounter_advance is in no slot", "= MoveCounter_advance",
     "= Queen_advance"),
    ("knights-tour", "no tour at N=3, so", 'puts("no tour");', 'puts("1 2 3");'),
]

# Other ways to be right.
VARIATIONS = [
    # What is never set may be copied, or have its address taken, as long as it is not used.
    ("rook", RULE, "int from[2], to[2], unused, *pointer = &unused; from[0] = 1; (void)unused;\n"
     f"for (int i = 0; i < 2; i++) to[i] = from[i];\n*pointer = to[0];\n{RULE}"),
    (
        "rook",
        RULE,
        (
            'for (int i = 0; i < 100; i++) { printf("%d FAIL\\n", i); fprintf(stderr, "x");'
            f" }}\n{RULE}"
        ),
    ),
    ("rook", RULE, f"if ({ASK}) return true;\n{RULE}"),
    ("rook", RULE, f'printf("%d", self->neighbor->column);\n{RULE}'),
    ("rook", "malloc(sizeof *queen)", "realloc(calloc(1, 1), sizeof *queen)"),
    (
        "rook",
        TABLE,
        (
            "static QueenVTable *own; if (!own) own = malloc(sizeof *own);"
            "*own = Rook_vtable; queen->vtable = own;"
        ),
    ),
    ("rook", "\n", "\r\n"),
    ("rook", "/* A rook", "\ufeff/* A rook"),
    ("advance", "self->row < self->size) {\n        self->row++;", "++self->row <= self->size) {"),
    ("fewer-messages", "self->vtable->advance(self)", "Queen_advance(self)"),
    (
        "sentinel",
        "static Queen wall = {.vtable = &Wall_vtable};",
        "Queen *wall = malloc(sizeof *wall);wall->vtable = &Wall_vtable;",
        "&wall;",
        "wall;",
    ),
]


class Mistakes(GradingTest):
    def assert_explained(self, mistakes, *settings, **keywords):
        answers = [(exercise, changed(exercise, *edits)) for exercise, _, *edits in mistakes]
        for mistake, result in zip(mistakes, self.grade_each(answers, *settings, **keywords)):
            with self.subTest(mistake):
                self.assert_fails(result, f"({mistake[1]})")

    def test_each_starter_fails_and_each_answer_passes(self):
        self.assertEqual(sorted(re.findall(r"\[ \] (.*)", make("grade").stdout)), sorted(ANSWERS))
        starters = [(name, (ROOT / f"exercises/{name}/{name}.c").read_text()) for name in ANSWERS]
        for (name, text), result in zip(starters, self.grade_each(starters)):
            with self.subTest(name):
                self.assert_fails(result, "The task is")
                self.assertEqual((ROOT / f"exercises/starters/{name}.txt").read_text(), text)
        for result in self.grade_each([(name, changed(name)) for name in ANSWERS]):
            self.assertRegex(
                result.stdout, r"\A\S+: PASS.*\n(  [^[].*\n)*(  \[passed\].*\n)+Next: "
            )

    def test_the_compiler_speaks(self):
        self.assert_explained(COMPILER)

    def test_memory_faults(self):
        self.assert_explained(MEMORY)

    def test_behaviour(self):
        self.assert_explained(BEHAVIOUR)

    def test_the_point_of_an_exercise(self):
        self.assert_explained(POINT)

    def test_the_second_half(self):
        self.assert_explained(SECOND_HALF)

    def test_other_right_answers_pass(self):
        answers = [(exercise, changed(exercise, *edits)) for exercise, *edits in VARIATIONS]
        answers.append(("rook", (ROOT / "tests/classes/extends.c").read_text()))
        for result in self.grade_each(answers):
            self.assertEqual(result.returncode, 0, result.stdout)

    @unittest.skipUnless(shutil.which("clang"), "needs clang")
    def test_clang_gives_the_same_verdicts(self):
        copy = copy_of_project(self)
        self.assertEqual(make("grader", "-j2", "CC=clang", cwd=copy).returncode, 0)
        self.assert_explained(COMPILER + MEMORY, "CC=clang", cwd=copy)

    def test_without_the_sanitizer_it_says_so(self):
        right, wrong = self.grade_each(
            [
                ("rook", changed("rook")),
                ("move-counter", changed("move-counter", "counter->moves = 0;", "")),
            ],
            "SANITIZE=-fnone",
        )
        self.assertRegex(right.stdout, "PASS.*memory was not checked")
        self.assert_fails(wrong, "never set.*memory was not checked")

    def test_the_lines_to_look_lead_to_the_failure(self):
        odd = self.write(
            "a 'b.c", changed("rook", RULE, "if (row == self->row || row + 2 == self->row)")
        )
        for settings, message in [
            (["EX=bug-hunt-3"], "#28 Q3 -> Q3: advance"),
            (["EX=rook", f"CLASS={odd}"], "Q4 -> Q3: canAttack(1,4)"),
        ]:
            said = make("grade", *settings).stdout
            stop = run("sh", "-c", re.search("See it in gdb: (.*)", said)[1]).stdout
            self.assertIn(message, stop)
            replay, number = re.search(
                r"browser: (.*), then open build/replay.html(#\d+)", said
            ).groups()
            self.assertIn(f"\n{number} ", stop)
            self.assertEqual(run("sh", "-c", replay).returncode, 0)
