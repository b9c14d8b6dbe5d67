"""Part marks rank students rightly, and hidden checks stay hidden."""
import csv
import json
import tarfile

from grading import RULE, GradingTest, changed
from support import ROOT, copy_of_project, make, run

MAIN = """#include <stdio.h>
#include <stdlib.h>
int times(int number);
int main(int argc, char **argv) { printf("%d\\n", times(atoi(argv[argc - 1]))); return 0; }
"""
DEMANDS = """from demanding import Mistake, program_check

def expect(program, number):
    output = program.run(number).output
    if output != f"{3 * number}\\n":
        raise Mistake(f"Wrong for {number}.", {"Got": output})
    return f"Right for {number}."

@program_check("zero")
def zero(program): expect(program, 0)
"""
FIVE = DEMANDS + "".join(
    f'@program_check("number {n}")\ndef check{n}(program): expect(program, {n})\n'
    for n in range(1, 6)
)
HIDDEN = """from demanding import program_check
from demands import expect

@program_check("a large number", weight=3)
def large(program): return expect(program, 777123)
"""
LEAK = "{ void *volatile lost = malloc(1); }"


def answer(*statements):
    return ("#include <stdio.h>\n#include <stdlib.h>\n"
            f"int times(int n) {{ {' '.join(statements)} return 3 * n; }}\n")


def wrong_for(*numbers):
    return answer(*(f"if (n == {number}) return -1;" for number in numbers))


class PartMarks(GradingTest):
    def setUp(self):
        super().setUp()
        self.write("private/triple/README.md", "")
        self.write("private/triple/main.c", MAIN)
        self.write("private/triple/triple.c", "int times(int n) { return 0; }")
        self.write("private/triple/demands.py", FIVE)
        self.write("private/solutions/triple.c", answer())
        self.settings = ["EX=triple", f"EXERCISES={self.folder}/private"]

    def marks(self, answers, *settings, name="triple"):
        for student, text in answers.items():
            self.write(f"class/{student}/{name}.c", text)
        self.result = make("grade", *self.settings, f"EX={name}", f"POINTS={name}=100",
                           "CREDIT=partial", f"SUBMISSIONS={self.folder}/class",
                           f"CSV={self.folder}/marks.csv", f"FEEDBACK={self.folder}/back",
                           *settings)
        if self.result.returncode != 0:
            return self.result.stderr
        rows = csv.DictReader((self.folder / "marks.csv").read_text().splitlines())
        return {row["submission"]: float(row["total"]) for row in rows}

    def letter(self, student):
        return (self.folder / f"back/{student}.txt").read_text()

    def test_a_slip_costs_the_same_wherever_it_is(self):
        marks = self.marks({
            "first": wrong_for(1), "last": wrong_for(5), "both": wrong_for(1, 5),
            "crash": answer("if (n == 1) abort();"), "endless": answer("while (n == 1);"),
            "compiles": answer("return -1;"), "starter": answer("return 0;"), "broken": "@",
            "zero": wrong_for(0), "leak": answer(LEAK), "right": answer(),
        })
        self.assertEqual(marks, {
            "first": 80, "last": 80, "crash": 80, "endless": 80, "both": 60, "compiles": 0,
            "starter": 0, "broken": 0, "zero": 83.33, "leak": 83.33, "right": 100,
        })
        self.assertEqual(self.letter("both").count("[FAILED]"), 2)
        self.assertIn("Wrong for 1.", self.letter("both"))
        self.assertIn("with the arguments 1", self.letter("both"))
        self.assertNotIn("Wrong for 5", self.letter("both"))
        self.assertEqual([name for name, mark in self.marks({}, "CREDIT=").items() if mark],
                         ["right"])

    def test_nothing_is_earned_beside_a_starter_that_does_not_link(self):
        self.write("private/triple/triple.c", "")
        self.assertEqual(self.marks({"a": answer("return -1;")}), {"a": 0})

    def test_weights_and_needs(self):
        self.write("private/triple/demands.py", DEMANDS + """
@program_check("one", weight=3)
def one(program): expect(program, 1)
@program_check("two", weight=0.5, needs="one")
def two(program): expect(program, 2)
@program_check("three", weight=0.5)
def three(program): 1 / (program.run(3).output == "9\\n")
""")
        marks = self.marks({"a": wrong_for(1), "b": wrong_for(2), "c": wrong_for(2, 3),
                            "d": wrong_for(3)})
        self.assertEqual(marks, {"a": 12.5, "b": 87.5, "c": 75, "d": 0})
        self.assertIn("[not reached] two", self.letter("a"))
        self.assertRegex(self.letter("b"), r"out of 100\..*\n  75 +one\n  12.5 +three\n")
        self.assertRegex(self.result.stdout, r"In doubt.*\n  d: .*ZeroDivisionError at demands.py:")
        for keywords, cause in [("weight=0", "a number above 0"), ("weight='2'", "above 0"),
                                ("needs='nine'", "no earlier check"), ("needs=zero", "the title")]:
            self.write("private/triple/demands.py",
                       f"{DEMANDS}@program_check('x', {keywords})\ndef x(program): pass")
            self.assertIn(cause, self.marks({}))

    def test_a_class_earns_a_later_check_despite_an_earlier_one(self):
        self.write("private/camel/README.md", "")
        self.write("private/camel/camel.c", (ROOT / "exercises/amazon/amazon.c").read_text())
        self.write("private/solutions/camel.c", changed("amazon"))
        self.write("private/camel/hidden.py", (ROOT / "exercises/amazon/demands.py").read_text()
                   .replace('super")', 'super", weight=2)'))
        marks = self.marks({"a": changed("amazon", "== 2", "== 3")}, name="camel")
        self.assertEqual(marks, {"a": 50})

    def test_no_check_is_earned_by_doing_nothing(self):
        never_asks = (ROOT / "exercises/rook/rook.c").read_text().replace(
            "= Queen_canAttack", "= no").replace(
            "static const",
            "static bool no(const Queen *q, int r, int c) { return 0; } static const")
        for name, text in [
            ("fewer-messages", never_asks),
            ("knights-tour", '#include <stdio.h>\nint main(void) { puts("no tour"); }'),
            ("write-a-test", changed("write-a-test", "ck_assert(", "ck_assert(0 && ")),
        ]:
            self.assertEqual(self.marks({"a": text}, name=name), {"a": 0}, name)
            self.assertIn("[passed]      it compiles", self.letter("a"))

    def test_a_hidden_check_counts_and_shows_only_its_title(self):
        self.write("private/triple/hidden.py", HIDDEN)
        loud = 'fprintf(stderr, "%d\\n", n);'
        marks = self.marks({
            "right": answer(loud), "fitted": answer(loud, "if (n > 5) return n;"),
            "crash": answer(loud, "if (n > 5) abort();"), "both": wrong_for(2, 777123),
            "leak": answer(loud, f"if (n > 5) {LEAK}"), "leaks": answer(loud, LEAK),
        })
        self.assertEqual(marks, {"right": 100, "fitted": 62.5, "crash": 62.5, "both": 50,
                                 "leak": 88.88, "leaks": 88.88})
        self.assertRegex(self.letter("fitted"),
                         r"(?s)hidden check fails.*\[FAILED\] +a large number")
        self.assertIn("Wrong for 2.", self.letter("both"))
        for text in [*map(self.letter, marks), (self.folder / "marks.csv").read_text()]:
            self.assertNotIn("777123", text)
        own = make("grade", *self.settings, f"CLASS={self.folder}/class/fitted/triple.c").stdout
        self.assertIn("triple: PASS", own)
        self.assertNotIn("large", own)

        run("unzip", "-q", make("gradescope", *self.settings, "CREDIT=partial", "POINTS=triple=8")
            .stdout.strip(), "-d", self.folder / "source")
        self.write("submission/triple.c", answer(loud, "if (n > 5) return n;"))
        run("source/run_autograder", cwd=self.folder)
        results = (self.folder / "results/results.json").read_text()
        tests = json.loads(results)["tests"]
        self.assertEqual([sum(test[key] for test in tests) for key in ("score", "max_score")],
                         [5, 8])
        self.assertNotIn("777123", results)

    def test_a_mistake_in_hidden_py_is_named(self):
        for text, cause in [
            ("def", "hidden.py is broken"),
            ("x = 1", "has no check"),
            ("from demanding import check\n@check('a')\ndef a(work): pass", "@program_check for a"),
            (HIDDEN.replace("return expect", "program.run = lambda _: run(1); expect")
             .replace("large(program):", "large(program):\n    run = program.run;"),
             "Wrong for 777123"),
        ]:
            self.write("private/triple/hidden.py", text)
            self.assertIn(cause, self.marks({"a": answer()}))

    def test_hidden_files_are_never_handed_out(self):
        copy = copy_of_project(self)
        for folder in self.folder / "private/triple", copy / "exercises/shapes":
            (folder / "hidden.py").write_text(HIDDEN)
            (folder / "hidden.c").write_text("int main(void) { return 777123; }")
            (folder / "hidden.py~").write_text(HIDDEN)
        with tarfile.open(copy / make("handout", *self.settings, cwd=copy).stdout.strip()) as pack:
            files = [pack.extractfile(each).read() for each in pack if each.isfile()]
        self.assertIn(FIVE.encode(), files)
        self.assertFalse([text for text in files if b"777123" in text])
        self.write("private/triple/hidden_old.py", HIDDEN.replace("777", "888"))
        self.assertIn("hidden_old.py holds checks",
                      make("handout", *self.settings, cwd=copy).stderr)

    def test_a_hidden_check_may_have_a_main_of_its_own(self):
        self.write("private/camel/README.md", "")
        self.write("private/camel/camel.c", (ROOT / "exercises/rook/rook.c").read_text())
        self.write("private/solutions/camel.c", changed("rook"))
        self.write("private/camel/hidden.py", "from demanding import check, run_beside\n"
                   "@check('far away')\ndef far(work): run_beside(work, __file__, 'Row 777123.')")
        self.write("private/camel/hidden.c", """#include "queen.h"
            int main(void) {
                Queen end, *queen = make_queen(1, 4, &end);
                Sentinel_init(&end);
                return queen->vtable->canAttack(queen, 777123, 2);
            }""")
        fitted = changed("rook", RULE, "if (row == self->row || row > 99)")
        self.assertEqual(self.marks({"a": fitted, "b": changed("rook")}, name="camel"),
                         {"a": 66.66, "b": 100})
