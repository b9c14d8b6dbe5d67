"""No editor runs here. Its settings are read, and the programs behind it are driven as it would."""
import shutil
import unittest

from editors import ADAPTER, GdbEditor, LldbEditor, run_task, settings
from support import ROOT, SANITIZED, run


def line_of(file, text):
    lines = (ROOT / file).read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


class Console:
    def test_a_command_leaves_the_editor_at_the_message(self):
        editor = self.editor(self, "README.md")
        said, stops = editor.type("goto-message 19")
        self.assertIn("#19 Q3 -> Q3: advance", said)
        self.assertEqual(stops, [("Queen_advance", line_of("src/queen.c", "row < self->size"))])
        said, stops = editor.type("next-message canAttack")
        self.assertIn("#21 Q3 -> Q2: canAttack(2,3)", said)
        self.assertEqual(stops, [("Queen_canAttack", line_of("src/queen.c", "bool same_row"))])
        fields = editor.open("self")
        self.assertEqual(list(fields), ["vtable", "neighbor", "row", "column", "size"])
        self.assertEqual((fields["row"], fields["column"]), ("3", "2"))

    def test_going_back_is_refused_and_the_session_goes_on(self):
        editor = self.editor(self, "src/queen.c")
        editor.type("goto-message 19")
        said, stops = editor.type("prev-message", moves=False)
        self.assertRegex(said, "Restart from the editor.*goto-message 18")
        self.assertEqual(stops, [])
        self.assertIn("#20 Q3 -> Q3: findSolution", editor.type("next-message")[0])

    def test_f5_debugs_whatever_is_open(self):
        for file, command, reply in [
            ("tests/classes/extends.c", "next-message Tower_canAttack", "#4 Q2 -> Q1: canAttack"),
            ("docs/examples/shop/item.h", "next-message", "#1 main -> Box1: "),
            ("exercises/write-a-test/README.md", "next-message canAttack", ": canAttack("),
        ]:
            with self.subTest(file):
                said, stops = self.editor(self, file).type(command)
                self.assertIn(reply, said)
                self.assertEqual(len(stops), 1)


@unittest.skipIf(not shutil.which("gdb") or SANITIZED, "needs gdb, and a plain build")
class OverMI(Console, unittest.TestCase):
    editor = GdbEditor

    def test_the_variables_pane_has_a_subclasses_fields(self):
        editor = GdbEditor(self, "tests/classes/extends.c")
        editor.type("goto-message 3")
        self.assertEqual(editor.open("self")["height"], "20")


@unittest.skipIf(not ADAPTER or SANITIZED, "needs lldb's debug adapter, and a plain build")
class OverTheAdapter(Console, unittest.TestCase):
    editor = LldbEditor


class Settings(unittest.TestCase):
    def test_a_task_grades_the_open_exercise(self):
        graded = run_task("Grade the open exercise", "exercises/rook/hint1.md")
        self.assertEqual(graded.stdout, run("make", "-s", "grade", "EX=rook").stdout)
        self.assertIn("rook", graded.stdout)

    def test_the_extensions_find_the_lessons_header(self):
        folders = settings("c_cpp_properties.json")["configurations"][0]["includePath"]
        self.assertIn(str(ROOT / "src"), folders)
        container = settings("../.devcontainer/devcontainer.json")["customizations"]["vscode"]
        self.assertEqual(container["extensions"], settings("extensions.json")["recommendations"])

    @unittest.skipUnless(shutil.which("clangd"), "needs clangd")
    def test_clangd_finds_no_error_in_a_starter(self):
        starters = [file for file in ROOT.glob("exercises/*/*.c") if file.stem == file.parent.name]
        self.assertGreater(len(starters), 10)
        for file in [*starters, ROOT / "src/queen.h"]:
            with self.subTest(file.name):
                checked = run("clangd", f"--check={file}", "--check-lines=1", cwd="/")
                self.assertIn("All checks completed, 0 errors", checked.stderr)
