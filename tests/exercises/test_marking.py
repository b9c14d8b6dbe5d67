"""From a platform's download to its gradebook."""
import csv
import io
import json
import shutil
import stat
import tarfile
import zipfile

from grading import RULE, GradingTest, changed
from support import ROOT, make, run

RIGHT, AMAZON = changed("rook"), changed("amazon")
WRONG = changed("rook", RULE, "if (row != self->row)")
STARTER = (ROOT / "exercises/rook/rook.c").read_text()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(name, text):
    buffer, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(text.encode())
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def moodle(number, file, name="Student"):
    return f"{name}_{number}_assignsubmission_file/{file}"


class Marking(GradingTest):
    def mark(self, files, *settings, key="id", as_zip=True):
        shutil.rmtree(self.folder / "download", ignore_errors=True)
        for name, data in {} if as_zip else files.items():
            self.write(f"download/{name}", data)
        source = self.write("download.zip", zipped(files)) if as_zip else self.folder / "download"
        table = self.folder / "marks.csv"
        self.result = make("grade", f"SUBMISSIONS={source}", f"CSV={table}", "EX=rook", *settings)
        if self.result.returncode != 0:
            return None
        self.assertIn("Each submission is confined", self.result.stdout)
        self.doubts = self.result.stdout.partition("In doubt")[2]
        with table.open(newline="", encoding="utf-8-sig") as file:
            return {row[key]: row for row in csv.DictReader(file)}

    def totals(self, rows):
        return {name: int(row["total"]) for name, row in rows.items()}

    def test_a_folder_of_files_is_marked(self):
        files = dict.fromkeys(["right.c", "=1+1.c", 'a, "b"; $(c).c', "-o.c", "é.c"], RIGHT)
        files.update(
            {
                "hangs.c": changed("rook", RULE, f"for (;;);\n{RULE}"),
                "right.pdf": "",
                "broken.c": "@",
                "packed.zip": "",
                "amazon.c": AMAZON,
            }
        )
        rows = self.mark(files, key="submission", as_zip=False)
        self.assertEqual(
            self.totals(rows),
            {
                "right.c": 1,
                "'=1+1.c": 1,
                'a, "b"; $(c).c': 1,
                "'-o.c": 1,
                "é.c": 1,
                "hangs.c": 0,
                "broken.c": 0,
                "packed.zip": 0,
                "amazon.c": 0,
            },
        )
        self.assertRegex(rows["hangs.c"]["notes"], "^rook: An endless loop.")
        self.assertEqual(
            list(rows["right.c"]), ["submission", "rook", "total", "notes", "student", "id", "late"]
        )
        self.assertRegex(self.doubts, "(?s)amazon.c.*packed.zip")

    def test_a_folder_for_each_student_is_marked(self):
        files = {
            f"all/deep/{path.name}": path.read_text()
            for path in ROOT.glob("exercises/solutions/*.c")
        }
        files["007/Can_Attack.c"] = changed("can-attack")
        files.update(
            {"clone/exercises/solutions/README.md": "", "clone/exercises/solutions/rook.c": RIGHT}
        )
        rows = self.mark(files, "EX=", key="submission", as_zip=False)
        self.assertEqual(self.totals(rows), {"all": 20, "'007": 1, "clone": 0})
        self.assertIn("rook: Missing.", rows["'007"]["notes"])

    def test_her_answer_is_found_under_any_of_its_usual_names(self):
        sent = [
            {name: RIGHT}
            for name in (
                "rook (1).c",
                "rook-1.c",
                "Rook.C",
                "rook.c.txt",
                "solutions/rook.c",
                "my_rook_final.c",
                "answer.c",
            )
        ]
        sent += [
            {"work.zip": zipped({"a/rook.c": RIGHT, "__MACOSX/a/._rook.c": "x"})},
            {"work.tar.gz": tarred("./rook.c", RIGHT), "report.pdf": "x"},
            {"rook.c": STARTER.replace("\n", "\r\n"), "rook (1).c": RIGHT},
            {"rook.c": STARTER, "mine.c": RIGHT},
            {"rook.c": RIGHT, "amazon.c": AMAZON},
        ]
        rows = self.mark(
            {
                moodle(number, name): data
                for number, files in enumerate(sent, 1)
                for name, data in files.items()
            }
        )
        self.assertEqual((list(self.totals(rows).values()), self.doubts), ([1] * len(sent), ""))

    def test_a_doubt_names_the_files(self):
        rows = self.mark(
            {
                moodle(1, "rook.c"): WRONG,
                moodle(1, "rook (1).c"): RIGHT,
                moodle(2, "rook.pdf"): "",
                moodle(3, "rook.c"): WRONG,
                moodle(4, "rook.c"): WRONG,
            }
        )
        self.assertIn("rook (1).c, rook.c", rows["1"]["notes"])
        self.assertRegex(self.doubts, r"\(2\):\n  Student_1: .*\n  Student_2: .*rook.pdf")
        self.assertIn("2  A wrong attack rule.", self.result.stdout)

    def test_canvas_from_download_to_gradebook(self):
        export = self.write(
            "export.csv",
            (
                'Student,ID,Section,Quiz (4),"Lab, 2 (7)",Total\r\n'
                '    Points Possible,,,5.00,15.00,(read only)\r\n"A, Student",11,"x",1,,1\r\n'
                "B,12,x,2,9,2\r\nC,13,x,3,4,3\r\nD,14,x,,8,\r\n"
            ),
        )
        files = {
            "studenta_11_502_rook-1.c": RIGHT,
            "studenta_11_503_amazon.c": AMAZON,
            "studenta_11_text.html": "",
            "student_b_LATE_12_504_work.zip": zipped({"rook.c": WRONG, "amazon.c": AMAZON}),
            "studentc_13_505_report.pdf": "",
            "team_2_1042_88213_rook.c": RIGHT,
        }
        settings = ["EX=rook,amazon", f"GRADEBOOK={export}", f"FEEDBACK={self.folder}/back"]
        self.assertIsNone(self.mark(files, *settings))
        self.assertIn("ASSIGNMENT=: 'Quiz (4)', 'Lab, 2 (7)'", self.result.stderr)
        rows = self.mark(files, *settings, "ASSIGNMENT=lab, 2")
        self.assertEqual(
            [(row["student"], row["id"], row["late"], row["total"]) for row in rows.values()],
            [
                ("student_b", "12", "1", "1"),
                ("studenta", "11", "", "2"),
                ("studentc", "13", "", "0"),
                ("team_2", "1042", "", "1"),
            ],
        )
        self.assertEqual(
            (self.folder / "export.marked.csv").read_bytes(),
            export.read_bytes().replace(b'"x",1,,', b"x,1,15.00,").replace(b"2,9,", b"2,7.50,"),
        )
        self.assertIn("Missing from the gradebook:\n  team_2_1042", self.result.stdout)
        with zipfile.ZipFile(self.folder / "back.zip") as back:
            self.assertLessEqual(set(back.namelist()), set(files))
            self.assertIn(b"2 of 2 passed", back.read("studenta_11_502_rook-1.c"))
            inner = zipfile.ZipFile(io.BytesIO(back.read("student_b_LATE_12_504_work.zip")))
        self.assertEqual(
            inner.read("feedback.txt"), (self.folder / "back/student_b_12.txt").read_bytes()
        )
        self.assertRegex(
            inner.read("feedback.txt").decode(), "(?s)rook: FAIL.*Expected:.*amazon: PASS"
        )

    def test_moodle_in_any_language_however_it_was_saved(self):
        files = {
            "Gruppe A-Zoë_Ü_7_assignsubmission_file_/rook.c": RIGHT,
            "B_8_assignsubmission_file_rook.c": WRONG,
            "B_8_assignsubmission_onlinetext/onlinetext.html": "",
        }
        sheet = (
            'ID;Name;Status;Bewertung;Bestwertung;Kommentar\n'
            'Teilnehmer/in7;Zoë;ja;{};12,50;"gut;\nso"\n'
            "Teilnehmer/in8;B;ja;{};12,50;\nTeilnehmer/in9;C;nein;3,00;12,50;alt\n"
        )
        for encoding in "utf-8-sig", "cp1252", "utf-16":
            export = self.write("sheet.csv", sheet.format("", "1,00").encode(encoding))
            self.mark(files, f"GRADEBOOK={export}", f"FEEDBACK={self.folder}/back")
            self.assertEqual(
                (self.folder / "sheet.marked.csv").read_bytes(),
                sheet.format("12,50", "0,00").encode(encoding),
            )
        self.assertEqual(
            sorted(zipfile.ZipFile(self.folder / "back.zip").namelist()),
            [
                "B_8_assignsubmission_file_/feedback.txt",
                "Gruppe A-Zoë Ü_7_assignsubmission_file_/feedback.txt",
            ],
        )

    def test_the_latest_attempt_counts(self):
        blackboard = "Lab_2_{}_attempt_2026-03-{}-14-05-09{}".format
        rows = self.mark(
            {
                blackboard("a_b", "01", "_rook.c"): WRONG,
                blackboard("a_b", "02", "_rook.c"): RIGHT,
                blackboard("a_b", "02", ".txt"): "",
                blackboard("c", "01", "_rook.c"): RIGHT,
                blackboard("c", "11", "_rook.c"): WRONG,
            }
        )
        self.assertEqual(self.totals(rows), {"a_b": 1, "c": 0})
        rows = self.mark(
            {
                "111-9 - A - Sep 20, 2026 935 PM/rook.c": RIGHT,
                "index.html": "",
                "111-9 - A - Sep 20, 2026 1205 PM/rook.c": WRONG,
                "112-9 - B - Oct 1, 2026 100 AM - rook.c": RIGHT,
                "112-9 - B - Sep 30, 2026 1159 PM - rook.c": WRONG,
            }
        )
        self.assertEqual(self.totals(rows), {"111": 1, "112": 1})

    def test_an_archive_stays_inside_its_folder_and_its_limits(self):
        link = zipfile.ZipInfo("rook.c")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        nested = RIGHT
        for name in "rook.c", "a.zip", "b.zip", "c.zip":
            nested = zipped({name: nested})
        huge = bytearray(zipped({"rook.c": RIGHT}))
        huge[huge.rindex(b"PK\1\2") + 27] = 0x7F  # the top byte of its stated size
        rows = self.mark(
            {
                moodle(1, "a.zip"): zipped(
                    {f"{self.folder}/escaped.c": "", "../../up.c": "", "rook.c": RIGHT}
                ),
                moodle(2, "a.zip"): zipped({link: str(ROOT / "exercises/solutions/rook.c")}),
                moodle(3, "a.zip"): nested,
                moodle(4, "a.zip"): bytes(huge),
            }
        )
        self.assertEqual(self.totals(rows), {"1": 1, "2": 0, "3": 0, "4": 0})
        self.assertFalse((self.folder / "escaped.c").exists())
        for number, part in enumerate(
            ["outside its folder", "is a link", "limit of 3", "limit of 512 MiB"], 1
        ):
            self.assertIn(part, rows[str(number)]["notes"])

    def test_the_marks_file_keeps_its_mode_and_its_link(self):
        real = self.write("real.csv", "")
        real.chmod(0o600)
        (self.folder / "marks.csv").symlink_to(real)
        self.mark({"a.c": RIGHT})
        self.assertEqual(
            (real.stat().st_mode & 0o777, real.read_text()[:12]), (0o600, '"submission"')
        )

    def test_the_autograder_runs_where_gradescope_lays_it_out(self):
        pack = make("gradescope", "EX=rook,amazon,history").stdout.strip()
        self.assertFalse([name for name in zipfile.ZipFile(pack).namelist() if "solutions" in name])
        run("unzip", "-q", pack, "-d", self.folder / "source")
        self.write("submission/lab/Rook.c", RIGHT)
        self.write("submission/amazon.c", "<b>")
        self.assertEqual(run("sh", self.folder / "source/setup.sh").returncode, 0)
        self.assertEqual(run("source/run_autograder", cwd=self.folder).returncode, 0)
        tests = json.loads((self.folder / "results/results.json").read_text())["tests"]
        self.assertEqual(
            [(test["name"], test["score"], test["output_format"]) for test in tests],
            [("rook", 1, "text"), ("amazon", 0, "text"), ("history", 0, "text")],
        )
        self.assertIn("<b>", tests[1]["output"])
        broken = run("source/run_autograder", cwd=self.folder, env={"CC": "false"})
        self.assertEqual((broken.returncode, list((self.folder / "results").iterdir())), (2, []))
