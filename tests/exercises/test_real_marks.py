"""Marks that must never be wrong in silence; weights, credit and overrides; the handout."""
import io
import json
import shutil
import tarfile
import zipfile

from grading import ANSWERS, RULE, GradingTest, changed
from support import ROOT, copy_of_project, make, run
from test_marking import AMAZON, RIGHT, STARTER, WRONG, moodle
from test_marking import Marking as _Marking

QUEEN = '#include "queen.h"'
LEAKY = changed("amazon", "return queen;", "malloc(1); return queen;")
USES_HELPER = changed(
    "rook", RULE, "if (same(row, self->row))", QUEEN, QUEEN + '\n#include "util.h"'
)
UTIL_H, UTIL_C = (
    "int same(int one, int other);",
    "int same(int one, int other) { return one == other; }",
)


class RealMarks(GradingTest):
    mark = _Marking.mark

    def test_each_member_of_a_moodle_team_gets_its_mark(self):
        files = {moodle(12, "rook.c", "Team X"): RIGHT, moodle(13, "rook.c", "Team Y"): WRONG,
                 moodle(14, "rook.c", "Gone"): RIGHT}
        rows = ("Participant 12,A,Submitted - 2 hours late,Team Y,{},10\n"
                "Participant 20,B,Submitted,Team X,{},10\nParticipant 21,C,Submitted,Team X,{},10\n"
                "Participant 14,D,No submission,Team Z,,10\n")
        for heading in "Identifier,Full name,Status,Group,Grade,Maximum grade\n", "a,b,c,d,e,f\n":
            export = self.write("sheet.csv", heading + rows.format("", "", ""))
            marks = self.mark(files, f"GRADEBOOK={export}", f"FEEDBACK={self.folder}/back")
            self.assertEqual((self.folder / "sheet.marked.csv").read_text(),
                             heading + rows.format("0.00", "10.00", "10.00"))
            self.assertIn("Missing from the gradebook:\n  Gone_14", self.result.stdout)
            self.assertEqual(
                (marks["12"]["late"], marks["20"]["late"]), ("1" * ("Status" in heading), "")
            )
            self.assertEqual(
                sorted(
                    name.split("_")[1]
                    for name in zipfile.ZipFile(self.folder / "back.zip").namelist()
                ),
                ["12", "20", "21"],
            )

    def test_students_who_are_in_no_moodle_team_are_in_doubt_by_name(self):
        sheet = ("Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,A,Team X,{},10\n"
                 "Participant 2,Student B,Default group,,10\nParticipant 3,Student C,,,10\n")
        export = self.write("sheet.csv", sheet.format(""))
        for folder in "_assignsubmission_file/", "_assignsubmission_file_", "/":
            files = {moodle(12, "rook.c", "Team X"): RIGHT, f"Default group{folder}rook.c": RIGHT}
            marks = self.mark(files, f"GRADEBOOK={export}", f"FEEDBACK={self.folder}/back")
            self.assertEqual({number: row["total"] for number, row in marks.items()},
                             {"1": "1", "2": "0", "3": "0"})
            self.assertRegex(self.doubts,
                             r"\(2\):\n  Student B_2: rook: It passes.*\n  Student C_3")
            self.assertEqual((self.folder / "sheet.marked.csv").read_text(), sheet.format("10.00"))
        self.assertIn("worksheet to Moodle first, and back.zip after it", self.result.stdout)
        self.mark(files)
        self.assertIn("\n  Default group: ", self.doubts)

    def test_a_student_in_doubt_is_told_so_and_given_no_mark(self):
        files = {moodle(1, "rook.c"): "#include <conio.h>\n" + RIGHT, moodle(1, "amazon.c"): AMAZON}
        settings = ["EX=rook,amazon", "POINTS=rook=99", f"FEEDBACK={self.folder}/back"]
        for mark, wanted, unwanted in [
            ("-1", "instructor will look.*rook: NOT MARKED YET.*conio.h.*amazon: PASS",
             "mark is|FAIL\\.|made this"),
            ("50", "Your mark is 51 of 100", "will look|NOT MARKED"),
        ]:
            overrides = self.write("mine.csv", f"id,exercise,mark,comment\n1,rook,{mark},")
            self.mark(files, *settings, f"OVERRIDES={overrides}")
            with zipfile.ZipFile(self.folder / "back.zip") as back:
                letter = back.read(back.namelist()[0]).decode()
            self.assertRegex(letter, f"(?s){wanted}")
            self.assertNotRegex(letter, unwanted)

    def test_canvas_keeps_an_excuse_and_lists_a_replaced_grade(self):
        text = "LastName,FirstName,ID,Lab (7)\nPoints Possible,,,10\nA,a,1,EX\nB,b,2,{}\nC,c,3,{}\n"
        export = self.write("export.csv", text.format("7", "10"))
        self.mark(
            {f"s_{number}_50{number}_rook.c": RIGHT for number in (1, 2, 3)}, f"GRADEBOOK={export}"
        )
        self.assertEqual(
            (self.folder / "export.marked.csv").read_text(), text.format("10.00", "10.00")
        )
        self.assertIn(
            "replaced:\n  s_2: 7 is now 10.00\nExcused, and left so:\n  s_1\n", self.result.stdout
        )

    def test_what_passes_in_her_handout_passes_and_what_is_missing_is_a_doubt(self):
        sent = [
            {"rook.c": changed("rook", '"queen.h"', '"../../src/queen.h"')},
            {"rook-1.c": USES_HELPER, "util-1.h": UTIL_H, "util-1.c": UTIL_C},
            {"rook.c": USES_HELPER, "util.h": UTIL_H + '\n#include "util.c"', "util.c": UTIL_C},
            {"rook.c": WRONG, "rook_final.c": RIGHT},
            {"rook_v2.c": RIGHT, "rook_old.c": WRONG},
            {"rook.c": WRONG, "rook-1.c": RIGHT},
            {"rook.c": USES_HELPER},
            {"rook.c": USES_HELPER, "util.h": UTIL_H},
            {"rook.c": f'#include "{self.write("elsewhere.c", RIGHT)}"'},
            {"rook.c": '#include "../solutions/rook.c"'},
        ]
        rows = self.mark(
            {
                f"s_{100 + number}_{500 + at}_{name}": text
                for number, files in enumerate(sent)
                for at, (name, text) in enumerate(files.items())
            }
        )
        self.assertEqual([row["rook"] for row in rows.values()], list("1110000000"))
        self.assertEqual(
            [number for number in rows if f"s_{number}:" in self.doubts], list(rows)[4:]
        )
        self.assertIn("not marked: rook_final.c", rows["103"]["notes"])
        kept = ROOT / "build/marked/s_101/rook"
        self.assertEqual(
            sorted(file.name for file in kept.iterdir()), ["rook-1.c", "util.c", "util.h"]
        )
        self.assertEqual((kept / "rook-1.c").read_text(), USES_HELPER)

    def test_a_header_of_the_exercise_is_there(self):
        rows = self.mark(
            {"a/history.c": changed("history", "../history/", "")},
            "EX=history",
            key="submission",
            as_zip=False,
        )
        self.assertEqual(rows["a"]["history"], "1")

    def test_canvas_feedback_is_her_own_source(self):
        printing = changed("rook", RULE, 'puts("*/ \\\\");\nif (row != self->row)')
        self.mark(
            {
                "s_1_501_rook.c": "\ufeff" + printing,
                "s_1_502_amazon.c": AMAZON,
                "s_1_503_util.c": "",
            },
            "EX=rook,amazon",
            f"FEEDBACK={self.folder}/back",
        )
        back = zipfile.ZipFile(self.folder / "back.zip")
        self.assertEqual(back.namelist(), ["s_1_501_rook.c", "s_1_502_amazon.c"])
        text = back.read("s_1_501_rook.c").decode("utf-8-sig")
        self.assertRegex(text.removesuffix(printing), r"(?s)\A/\*\n.*rook: FAIL.* \*/\n\Z")
        self.assertNotIn("amazon", text)
        self.assertEqual(
            run("cc", "-Isrc", "-fsyntax-only", self.write("saved.c", text)).returncode, 0
        )

    def test_points_credit_and_overrides(self):
        files = {moodle(1, "rook.c"): RIGHT, moodle(1, "amazon.c"): LEAKY,
                 moodle(2, "rook.c"): "/* mine */" + STARTER, moodle(2, "amazon.c"): AMAZON,
                 moodle(3, "rook.c"): WRONG, moodle(3, "rook (1).c"): RIGHT}
        text = ('ID;Exercise;Mark;Comment\r\n2;amazon;-2,5;"Late; sorry"\r\n'
                "3;rook;10;Zo\u00eb asked\r\n;;;\r\n")
        overrides = self.write("mine.csv", text.encode("utf-8-sig"))
        export = self.write(
            "sheet.csv",
            "Identifier,Full name,Grade,Maximum grade\n"
            + "".join(f"Participant {number},Student,,60\n" for number in (1, 2, 3)),
        )
        settings = [
            "EX=rook,amazon",
            "POINTS=rook=10,amazon=20",
            "CREDIT=partial",
            f"OVERRIDES={overrides}",
        ]
        rows = self.mark(files, *settings, f"GRADEBOOK={export}", f"FEEDBACK={self.folder}/back")
        self.assertEqual(
            [[row[name] for name in ("rook", "amazon", "total")] for row in rows.values()],
            [["10", "15", "25"], ["0", "17.5", "17.5"], ["10", "0", "10"]],
        )
        self.assertEqual(
            [line.split(",")[2]
             for line in (self.folder / "sheet.marked.csv").read_text().splitlines()][1:],
            ["50.00", "35.00", "20.00"],
        )
        self.assertRegex(
            (self.folder / "back/Student_2.txt").read_text(), "(?s)17.5 of 30.*Late; sorry"
        )
        self.assertEqual(self.doubts.count("Student_3"), 0)

        for bad, cause in [(text.replace("3;", "4;").encode(), "row 3: nobody has the id '4'"),
                           (text.replace("rook", "ruok").encode(), "'ruok' is not being marked"),
                           (text.replace(";10;", ";11;").encode(), "more than the exercise's 10"),
                           (text.replace(";10;", ";ten;").encode(), "'ten' is no number"),
                           ((text + "3;rook;1;").encode(), "an earlier row"),
                           (text.encode("cp1252"), "not in UTF-8"),
                           (b"id,mark", "needs a heading")]:
            overrides.write_bytes(bad)
            self.assertIsNone(self.mark(files, *settings))
            self.assertIn(cause, self.result.stderr)
        for setting in "POINTS=amazon=2", "POINTS=rook=x", "POINTS=rook=0", "CREDIT=some":
            self.assertIsNone(self.mark(files, setting))
            self.assertIn(setting.partition("=")[0], self.result.stderr)

    def test_gradescope_shows_each_check_and_survives_a_glutton(self):
        pack = make(
            "gradescope", "EX=rook,amazon", "POINTS=amazon=8", "CREDIT=partial"
        ).stdout.strip()
        run("unzip", "-q", pack, "-d", self.folder / "source")
        self.write("submission/amazon.c", LEAKY)
        self.write(
            "submission/rook.c",
            changed(
                "rook",
                RULE,
                f"for (;;) memset(malloc(1 << 20), 1, 1 << 20);\n{RULE}",
                QUEEN,
                QUEEN + "\n#include <string.h>",
            ),
        )
        self.assertEqual(run("sh", self.folder / "source/setup.sh").returncode, 0)
        measure = ("import resource, subprocess; subprocess.run('source/run_autograder');"
                   "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
        self.assertLess(int(run("python3", "-c", measure, cwd=self.folder).stdout), 600_000)
        tests = json.loads((self.folder / "results/results.json").read_text())["tests"]
        self.assertIn("more and more memory", "".join(test["output"] for test in tests))
        amazon = [
            (test["name"], test["score"], test["max_score"])
            for test in tests
            if "amazon" in test["name"]
        ]
        self.assertEqual(
            amazon[-2:], [("amazon: all memory is freed", 0, 2), ("amazon: she calls super", 2, 2)]
        )

    def test_the_handout_keeps_the_secrets(self):
        copy, private = copy_of_project(self), self.folder / "private"
        (copy / "build/eight-queens-handout.tar.gz").unlink(missing_ok=True)
        for name in "camel", "exam":
            self.write(f"private/{name}/README.md", "The task.")
            self.write(f"private/{name}/{name}.c", STARTER)
            self.write(f"private/solutions/{name}.c", RIGHT + f"/* {name} */")
        answer, handout = RIGHT + "/* camel */", ["handout", f"EXERCISES={private}", "EX=camel"]
        for name, text, cause in [("camel_solution.c", answer, "is a right answer"),
                                  ("solution/camel.c", RIGHT.replace("Rook", "Camel"),
                                   "is a right answer"),
                                  ("notes.txt", answer.replace("\n", "\r\n"), "copy of the answer"),
                                  ("camel.c", answer, "passes as it is")]:
            file = self.write(f"private/camel/{name}", text)
            self.assertRegex(make(*handout, cwd=copy).stderr, f"{name}.* {cause}")
            self.assertFalse((copy / "build/eight-queens-handout.tar.gz").exists())
            file.unlink()
        self.write("private/camel/camel.c", STARTER)
        self.write("private/camel/marking-notes.txt", "Be kind.")
        shutil.copy(ANSWERS["rook"], copy / "exercises/rook")
        self.assertIn("exercises/rook/rook.c passes as it is", make(*handout, cwd=copy).stderr)
        (copy / "exercises/rook/rook.c").write_text(STARTER)
        result = make(*handout, cwd=copy)
        self.assertIn("too:\n  exercises/camel/marking-notes.txt\nThe same files", result.stderr)
        with tarfile.open(fileobj=io.BytesIO((copy / result.stdout.strip()).read_bytes())) as pack:
            self.assertFalse(
                [name for name in pack.getnames() if "exam." in name or "/exam/" in name]
            )
            pack.extractall(self.folder)
        targets = make("help", cwd=self.folder / "eight-queens-handout").stdout
        self.assertIn("make watch", targets)
        self.assertNotRegex(targets, "handout|gradescope|SUBMISSIONS|dist|slides")
        self.assertIn("SUBMISSIONS", make("help").stdout)


del _Marking  # or its tests would be run from here too
