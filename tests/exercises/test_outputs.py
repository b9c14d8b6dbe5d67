"""What marking writes never costs an input, and is not lost afterwards."""
import fcntl
import os
import subprocess

from grading import GradingTest, changed
from support import copy_of_project, make

RIGHT = changed("rook")
SHEET = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,A,,10\n"


class Outputs(GradingTest):
    def snapshot(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def mark(self, *settings, **keywords):
        return make("grade", "EX=rook", f"SUBMISSIONS={self.folder}/class",
                    f"CSV={self.folder}/marks.csv",
                    *(each.replace("@", f"{self.folder}/") for each in settings), **keywords)

    def test_no_output_replaces_an_input_or_another_output(self):
        for name in "class/a.c", "class/b/rook.c", "class/c.zip", "elsewhere/d.c", "e/f.c.txt":
            self.write(name, RIGHT)
        self.write("moodle/A_1_assignsubmission_file/rook.c", RIGHT)
        self.write("private/camel/README.md", "The task.")
        self.write("private/solutions/camel.c", RIGHT)
        self.write("sheet.csv", SHEET)
        for name in "mine.csv", "sheet.marked.csv", "back/a.c.txt":
            self.write(name, "id,exercise,mark,comment\n")
        (self.folder / "class/d.c").symlink_to("../elsewhere/d.c")
        (self.folder / "link.csv").symlink_to("class/a.c")
        os.link(self.folder / "class/a.c", self.folder / "twin.csv")
        before, moodle = self.snapshot(), ["SUBMISSIONS=@moodle", "GRADEBOOK=@sheet.csv"]
        for settings in [
            *([f"CSV=@{name}"] for name in ("class/a.c", "class/b/rook.c", "elsewhere/d.c",
                                            "link.csv", "twin.csv")),
            ["CSV=@private/solutions/camel.c", "EXERCISES=@private"],
            ["CSV=@mine.csv", "OVERRIDES=@mine.csv"],
            *([f"FEEDBACK=@{name}"] for name in ("class", "class/b", "class/c")),
            ["FEEDBACK=@back", "OVERRIDES=@back/a.c.txt"],
            ["FEEDBACK=@back", "CSV=@back.zip"],
            [*moodle, "CSV=@sheet.marked.csv"],
            [*moodle, "OVERRIDES=@sheet.marked.csv"],
        ]:
            with self.subTest(settings):
                self.assertIn("would write over", self.mark(*settings).stderr)
                self.assertEqual(self.snapshot(), before)
        self.assertIn("each run replaces", self.mark("OVERRIDES=build/marked/mine.csv").stderr)

    def test_outputs_among_the_submissions_are_replaced_by_the_next_run(self):
        self.write("class/A_1_assignsubmission_file/rook.c", RIGHT)
        self.write("class/sheet.csv", SHEET)
        for _ in range(2):
            done = self.mark("CSV=@class/marks.csv", "FEEDBACK=@class/back",
                             "GRADEBOOK=@class/sheet.csv")
            self.assertIn("Marked 1 into", done.stdout, done.stderr)
            self.assertNotIn("nobody's", done.stdout)

    def test_make_clean_keeps_the_marks(self):
        copy = copy_of_project(self)
        for name in "marks.csv", "marked", ".kept":
            subprocess.run(["rm", "-rf", copy / "build" / name])
        self.write("class/a.c", RIGHT)
        (copy / "build/mine.csv").write_text("id,exercise,mark,comment\n")
        self.mark("CSV=", "FEEDBACK=build/back", "OVERRIDES=build/mine.csv", cwd=copy)
        for _ in range(2):
            self.assertIn("Kept build/marks.csv", make("clean", cwd=copy).stdout)
            self.assertEqual(sorted(os.listdir(copy / "build")),
                             [".kept", "back", "marked", "marks.csv", "mine.csv"])
        subprocess.run("rm -r build/*; touch build/queens", shell=True, cwd=copy)
        self.assertEqual((make("clean", cwd=copy).stdout, (copy / "build").exists()), ("", False))

    def test_a_second_marking_waits(self):
        copy, table = copy_of_project(self), self.folder / "marks.csv"
        self.write("class/a.c", RIGHT)
        with (copy / "build/marking.lock").open("w") as first:
            fcntl.flock(first, fcntl.LOCK_EX)
            second = subprocess.Popen(
                ["make", "-s", "grade", "EX=rook", f"SUBMISSIONS={self.folder}/class",
                 f"CSV={table}"], cwd=copy, text=True, stdout=subprocess.PIPE,
                stderr=subprocess.PIPE)
            self.assertIn("Waiting for another marking", second.stderr.readline())
            self.assertFalse(table.exists())
        self.assertIn("1 of 1 passed", second.communicate()[0])
