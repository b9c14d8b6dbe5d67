"""The three exercises that lead to a design of your own, and an exercise of several files."""
import csv
import json
import shutil

from grading import GradingTest, changed
from support import ROOT, copy_of_project, edit, make

AREA = "shape->vtable->area(shape)"
BY_CLASS = "shape->vtable == &Circle_vtable ? Circle_{0}(shape) : "
LEFT = "me->left->vtable->destroy(me->left);"
STRUCT = "struct Tank {\n    int capacity;\n    int level; /* from 0 to capacity */\n};"

SHAPES = [
    ("Circle_area is called by name", AREA, BY_CLASS.format("area") + AREA),
    ("No line of your program sends one message", AREA,
     "shape->vtable == &Circle_vtable ? PI * pow(((Circle *)shape)->radius, 2) : " + AREA,
     "shape->vtable->perimeter(shape)", "0"),
    (
        "Circle_perimeter is called by name",
        "shape->vtable->perimeter(shape)",
        "(" + BY_CLASS.format("perimeter") + "shape->vtable->perimeter(shape))",
    ),
    ("slot `perimeter` is empty in Triangle_vtable", ", .perimeter = Triangle_perimeter", ""),
    ("integer division", "me->across * me->up / 2", "1 / 2 * me->across * me->up"),
    ("integer division", "double across, up;", "int across, up;"),
    ("mixes up an int and a double", "double its_area", "int its_area"),
    ("compares strings with ==", 'strcmp(kind, "rectangle") == 0', 'kind == "rectangle"'),
    ("`area` was never set.*It is declared in main", "double area = 0,", "double area,"),
    (r"`shapes\[i\]` was never set.*item 1 of", "first, second);\n    }",
     "first, second); count++; }"),
    ("`is_done` was never set", "int count = 0;",
     "int count = 0; _Bool is_done; if (is_done) return 0;"),
    (r"sides\[2\] is out of bounds", "double across, up;", "double sides[2], across, up;",
     "{{&Triangle_vtable}, across", "{{&Triangle_vtable}, {0}, across", "return &triangle->base;",
     "for (int i = 1; i <= 2; i++) triangle->sides[i] = up;\nreturn &triangle->base;"),
    ("Triangle is given the vtable of a Rectangle.*make_triangle", "{{&Triangle_vtable}",
     "{{&Rectangle_vtable}"),
    ("Triangle_vtable holds Rectangle_area", ".area = Triangle_area", ".area = Rectangle_area"),
    ("rectangle does not hold the numbers", "make_rectangle(first, second)",
     "make_rectangle(first, first)"),
    ("returns the right area, so the mistake is in the code that calls", "name, its_area)",
     "name, area)"),
    ("describe a rectangle, but your program has a triangle", '"rectangle") == 0', '"rectangle")'),
    ("prints only 3 of the 4", "int i = 0; i < count; i++) {", "int i = 1; i < count; i++) {"),
    (r"item sides\[2\] is out of bounds", "int count = 0;",
     "int sides[] = {1, 2}, count = 0; sides[argc > 0 ? 2 : 0] = 0;"),
    ("total area is only the last shape's", "area += its_area", "area = its_area"),
    ("total area has lost each fraction", "area += its_area", "area += (int)its_area"),
    ("total area is still 0", "area += its_area;", ""),
    ("total perimeter is only the last", "perimeter += ", "perimeter =+ "),
    ("each area is right", "double area = 0", "double area = 1"),
    ("loop at line .* tests with <=", "int i = 0; i < count; i++) {",
     "int i = 0; i <= count; i++) {"),
    (r"`shapes\[i\]` was never set.*have been set are: 1, 2, 3, 4", "shapes[count] =",
     "shapes[count + 1] ="),
    ("`shape` is NULL", "shapes[MOST_SHAPES];", "shapes[MOST_SHAPES] = {0};", "shapes[count] =",
     "shapes[count + 1] ="),
    # A loop that has left its last turn is not blamed.
    (r"(?<=FAIL\. )`shape` is NULL", "const Shape *shape = shapes[i];",
     "for (int k = 0; k <= 2; k++) if (k == 2) break;\nconst Shape *shape = NULL;"),
    ("variable `one` is freed.*declared in make_circle", "Circle *circle = malloc(sizeof *circle);",
     "static Circle one; Circle *circle = &one;"),
    ("Only 1 different objects", "shape = shapes[i];", "shape = shapes[0];"),
    ("as the perimeter is the triangle's area", "area, perimeter);", "area, area);"),
    ("8 lines for 4 shapes", "shapes[count] =", 'printf("%s\\n", kind); shapes[count] ='),
    ("does nothing with it.*has a dot", "return me->across * me->up / 2",
     "return 0,5 * me->across * me->up"),
    ("not as the task shows it", '"triangle"', '"Triangle"'),
    ("A leak.*Other blocks from that line are freed", "i = 0; i < count; i++)\n",
     "i = 1; i < count; i++)\n"),
    ("hypot needs #include <math.h>", "#include <math.h>", ""),
    ("Circle_vtable is used at line .* not defined until", "return 2 * PI",
     "(void)Circle_vtable; return 2 * PI"),
    ("The name radios is not known", "{{&Circle_vtable}, radius}", "{{&Circle_vtable}, radios}"),
    ("perimeter of a rectangle is wrong", "2 * (me->width + me->height)", "me->width + me->height"),
    (
        "base is not the first member of Circle",
        "Shape base;\n    double radius;",
        "double radius; Shape base;",
        "{{&Circle_vtable}, radius}",
        "{radius, {&Circle_vtable}}",
    ),
    ("block is too small", "malloc(sizeof *rectangle)", "malloc(sizeof(Shape))"),
    (
        "Circle is given the vtable of a Rectangle",
        "{{&Circle_vtable}, radius}",
        "{{&Rectangle_vtable}, radius}",
        "static Shape *make_circle",
        "static const ShapeVTable Rectangle_vtable;\nstatic Shape *make_circle",
    ),
    (
        "`vtable` was never set",
        "*circle = (Circle){{&Circle_vtable}, radius};",
        "circle->radius = radius;",
    ),
    ("pointer to the base", "Circle_area(const Shape", "Circle_area(const Circle"),
    ("A leak", "free(shapes[i]);", "continue;"),
]

EXPRESSION = [
    ("call in Sum_evaluate.*passes another as self", "+ me->right->vtable->",
     "+ me->left->vtable->"),
    ("called by name.*Number_evaluate runs on", "-operand->vtable->evaluate(", "-Number_evaluate("),
    ("Binary is freed.*`left` is not destroyed", LEFT, ""),
    ("A leak.*sends destroy to each child", LEFT, "free(me->left);"),
    ("freed block is used", LEFT, f"free(me); {LEFT}"),
    ("destroy is sent to self", LEFT, "self->vtable->destroy(self);"),
    ("slot `destroy` is empty in Number_vtable", ".destroy = Number_destroy", ""),
    ("product evaluates to the wrong number in Product_", "(me->left) * me", "(me->left) + me"),
    ("Number_destroy does not free the node's own",
     "    free(self);\n}\n\nstatic const ExpressionVTable Number",
     "}\n\nstatic const ExpressionVTable Number"),
    ("Product_evaluate is in no slot", ".evaluate = Product_evaluate", ".evaluate = Sum_evaluate"),
    ("writes to stdout", 'fputs("-", out)', 'printf("-")'),
    ("sum prints its children in the wrong order", "{vtable}, left, right",
     "{vtable}, right, left"),
    ("Both children of a sum are the same", "{vtable}, left, right", "{vtable}, left, left"),
    ("make_product gives its node the vtable of a sum", "make_binary(&Product_",
     "make_binary(&Sum_"),
    ("does not hold the value", "{&Number_vtable}, value}", "{&Number_vtable}, 0}"),
    ("does not hold the value.*123456", "    int value;", "    short value;"),
    ("negation of a negation evaluates", "-operand->vtable->evaluate(operand)",
     "-abs(operand->vtable->evaluate(operand))"),
    ("sum of sums evaluates", "return me->left->vtable->evaluate(me->left) + me->right->vtable->"
     "evaluate(me->right);", "static int left; left = me->left->vtable->evaluate(me->left);\n"
     "int right = me->right->vtable->evaluate(me->right); return left + right;"),
    ("`right` is NULL.*set to NULL in make_binary", "{vtable}, left, right", "{vtable}, left"),
    ("destroy is sent to self.*runs again", "    free(me);", "self->vtable->destroy(self);"),
    ("sum prints the wrong thing", '" %s "', '"%s"'),
]

OPAQUE = [
    ("shows the fields", "opaque.c", STRUCT, "", "opaque.h", "Tank Tank;", f"Tank Tank;\n{STRUCT}"),
    ("fields are hidden from this file", "garden.c", "tank_level(tank)", "tank->level"),
    ("garden.c knows the fields", "garden.c", "int main", f"{STRUCT}\nint main"),
    (
        "does not declare tank_level",
        "opaque.h",
        "const Tank",
        "Tank",
        "opaque.c",
        "const Tank",
        "Tank",
    ),
    ("tank_drain is not defined", "opaque.c", "int tank_drain", "int drain"),
    ("helper smaller is not static", "opaque.c", "static int smaller", "int smaller"),
    (
        "take more than there is",
        "opaque.c",
        "smaller(litres, tank->level)",
        "litres",
        "garden.c",
        "-litres))",
        "-litres < tank_level(tank) ? -litres : tank_level(tank)))",
    ),
    (
        "Two tanks",
        "opaque.c",
        "Tank *tank = malloc(sizeof *tank);",
        "static Tank one, *tank = &one;",
        "opaque.c",
        "free(tank);",
        "",
    ),
    ("cannot be static", "opaque.c", "void tank_free", "static void tank_free"),
    ("only what there is", "opaque.c", "smaller(litres, tank->level)", "litres"),
    ("tank_level is defined in opaque.c, but no header", "opaque.h",
     "int tank_level(const Tank *tank);", ""),
    ("second type with the same name", "opaque.c", "struct Tank {", "typedef struct {",
     "opaque.c", "*/\n};", "*/\n} Tank;"),
    ("clashes with an earlier declaration", "opaque.c", "level(const Tank", "level(Tank"),
    ("tank is right. The mistake is in main", "garden.c", "tank_drain(tank, -litres)",
     "(tank_drain(tank, -litres), -litres)"),
    ("wrong after draining.*in tank_drain", "opaque.c", "tank->level -= taken;", ""),
    ("A leak.*tank_free is never called", "garden.c", "tank_free(tank);", ""),
    ("declared in opaque.h, but opaque.c does not see", "opaque.h", "#ifndef", "#ifdef"),
    ("new tank's level is not 0", "opaque.c", "level = 0", "level = capacity"),
    ("prints lines of its own", "opaque.c", "return taken;", 'puts("got 4"); return taken;',
     "opaque.c", "#include <stdlib.h>", "#include <stdio.h>\n#include <stdlib.h>"),
    ("may not do what it seems", "garden.c", '"level %d', '"level'),
    ("never a C file", "garden.c", '"opaque.h"', '"opaque.c"'),
]


class Designs(GradingTest):
    def assert_explained(self, exercise, mistakes):
        answers = [(exercise, changed(exercise, *edits)) for _, *edits in mistakes]
        for (explanation, *_), result in zip(mistakes, self.grade_each(answers)):
            with self.subTest(explanation):
                self.assert_fails(result, explanation)

    def test_shapes(self):
        self.assert_explained("shapes", SHAPES)

    def test_expression(self):
        self.assert_explained("expression", EXPRESSION)

    def opaque_in(self, name, *edits):
        folder = shutil.copytree(ROOT / "exercises/solutions/opaque", self.folder / name)
        for file, old, new in zip(edits[::3], edits[1::3], edits[2::3]):
            edit(folder / file, old, new)
        return folder

    def test_opaque(self):
        for at, (explanation, *edits) in enumerate(OPAQUE):
            with self.subTest(explanation):
                result = make("grade", "EX=opaque", f"CLASS={self.opaque_in(str(at), *edits)}")
                self.assert_fails(result, f"({explanation})")

    def test_reset_restores_every_file_and_keeps_hers(self):
        copy = copy_of_project(self)
        folder = copy / "exercises/opaque"
        shutil.copytree(copy / "exercises/solutions/opaque", folder, dirs_exist_ok=True)
        self.assertIn("exercises/opaque/mine-1.", make("reset", "EX=opaque", cwd=copy).stdout)
        for name in "opaque.c", "opaque.h", "garden.c":
            self.assertEqual(
                (folder / name).read_text(), (ROOT / "exercises/opaque" / name).read_text()
            )
        self.assertIn("PASS", make("grade", "EX=opaque", f"CLASS={folder}/mine-1", cwd=copy).stdout)
        self.assertEqual(
            make("run", f"PROGRAM={folder}", "ARGS=-- 3 +1", cwd=copy).stdout, "level 1\n"
        )

    def test_marking_and_gradescope_gather_the_files(self):
        self.opaque_in("class/whole")
        renamed = self.opaque_in("class/renamed")
        for old, new in ("garden.c", "Garden (1).c"), ("opaque.h", "opaque-1.h"):
            (renamed / old).rename(renamed / new)
        (self.opaque_in("class/short") / "opaque.h").unlink()
        marks = self.folder / "marks.csv"
        make("grade", "EX=opaque", f"SUBMISSIONS={self.folder}/class", f"CSV={marks}")
        rows = {row["submission"]: row for row in csv.DictReader(marks.read_text().splitlines())}
        self.assertEqual(
            [rows[name]["opaque"] for name in ("whole", "renamed", "short")], ["1", "1", "0"]
        )
        self.assertIn("opaque.h is missing", rows["short"]["notes"])
        results = self.folder / "results.json"
        make("autograde", "EX=opaque", f"SUBMISSIONS={renamed}", env={"RESULTS": str(results)})
        self.assertEqual(json.loads(results.read_text())["tests"][0]["status"], "passed")
