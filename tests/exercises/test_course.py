"""The student's loop, the handout, an instructor's own exercise, and troubles that are ours."""
import os
import re
import shutil
import signal
import subprocess
import time

from grading import ANSWERS, RULE, GradingTest, changed
from support import copy_of_project, edit, make, run, run_recipe


def wait_until(condition):
    deadline = time.monotonic() + 120  # only against a hang
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Course(GradingTest):
    def test_bad_usage_is_named(self):
        for settings, part in [
            (["EX=roook"], "unknown exercise 'roook'"),
            (["EX=rook", "CLASS=none.c"], "no file 'none.c'"),
            (["CLASS=src/queen.c"], "Say so with EX="),
            (["EXERCISES=nowhere"], "no such folder"),
            (["SUBMISSIONS=nowhere"], "no such folder"),
        ]:
            self.assertIn(part, make("grade", *settings).stderr)

    def test_our_trouble_is_never_her_mark(self):
        copy = copy_of_project(self)
        table = self.write("marks.csv", "precious")
        self.write("class/a.c", changed("rook"))
        marking = ["EX=rook", f"SUBMISSIONS={self.folder}/class", f"CSV={table}"]

        def assert_stops(result, cause):
            self.assertEqual((result.stdout, table.read_text()), ("", "precious"))
            self.assertRegex(result.stderr, f"(?s){cause}.*Error 2")

        for settings in ["EX=rook"], marking:
            assert_stops(make("grade", *settings, "CC=nocc", "-obuild/settings", cwd=copy), "nocc")
            assert_stops(
                run(
                    "sh",
                    "-c",
                    'make -s grader; trap "" XFSZ; ulimit -f 9; make -s grade "$@"',
                    "-",
                    *settings,
                    cwd=copy,
                ),
                "known to be right",
            )
        edit(copy / "src/queen.c", "same_row || same_diagonal", "same_row || (0 && same_diagonal)")
        assert_stops(make("grade", *marking, cwd=copy), "Undo the edit in src/")

    def test_odd_surroundings_and_a_new_field_do_not_matter(self):
        copy = copy_of_project(self)
        edit(copy / "src/queen.h", "    int row; ", "    int moves;\n    int row; ")
        slow = self.write(
            "slow-link",
            '#!/bin/sh\ncase "$*" in *copy-0.o*/examiner/*) sleep 3.5;; esac\nexec cc "$@"',
        )
        slow.chmod(0o755)
        result = make(
            "grade",
            f"CLASS={ANSWERS['bug-hunt-1']}",
            f"CC={slow}", "-obuild/settings",
            cwd=copy,
            env=dict.fromkeys(["TEMP", "TMP", "TMPDIR"], "/no/where"),
        )
        self.assertIn("PASS", result.stdout)

    def test_watch_grades_each_save_and_moves_on(self):
        copy, log = copy_of_project(self), self.folder / "log"
        starter = copy / "exercises/can-attack/can-attack.c"
        with log.open("w") as out:
            watcher = subprocess.Popen(["make", "-s", "watch"], cwd=copy, stdout=out, stderr=out)
        self.addCleanup(watcher.wait)
        self.addCleanup(watcher.terminate)
        wait_until(lambda: "Next: can-attack" in log.read_text())
        edit(starter, "return false", "return true")
        wait_until(lambda: "can-attack: FAIL" in log.read_text())
        shutil.copy(ANSWERS["can-attack"], starter)
        wait_until(lambda: re.search(r"(?s)can-attack: PASS.*Next: advance", log.read_text()))

    def test_reset_keeps_every_version(self):
        copy = copy_of_project(self)
        starter = copy / "exercises/rook/rook.c"
        original = starter.read_text()
        for text in "first", "second":
            starter.write_text(text)
            self.assertIn("Your version is", make("reset", "EX=rook", cwd=copy).stdout)
        self.assertIn("already", make("reset", "EX=rook", cwd=copy).stdout)
        self.assertEqual(
            [path.read_text() for path in sorted(starter.parent.glob("*.c"))],
            [original, "first", "second"],
        )

    def test_a_signal_leaves_nothing_behind(self):
        copy, sign = copy_of_project(self), self.folder / "pid"
        sleeper = self.write(
            "rook.c",
            changed(
                "rook",
                "#include <stdlib.h>",
                "#include <stdlib.h>\n#include <unistd.h>",
                RULE,
                (
                    f'FILE *f = fopen("{sign}", "w"); fprintf(f, "%d", getpid()); fclose(f);'
                    f" pause();\n{RULE}"
                ),
            ),
        )
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            sign.write_text("")
            grader = subprocess.Popen(
                ["make", "-s", "grade", f"CLASS={sleeper}"],
                cwd=copy,
                text=True,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
            wait_until(sign.read_text)
            os.killpg(grader.pid, number)
            self.assertNotIn("Traceback", grader.communicate()[1])
            self.assertEqual(list(copy.glob("build/grade.*")), [])
            state = run("ps", "-o", "stat=", "-p", sign.read_text()).stdout
            self.assertIn(state[:1], ("", "Z"))

    def follow_the_recipe(self):
        """Runs the torus example of docs/writing-exercises.md, in a copy of the project."""
        copy = copy_of_project(self)
        result = run_recipe("## An exercise of your own", copy)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertRegex(result.stdout, "torus: PASS.*10 at N=5")
        return copy

    def test_the_handout_grades_everything_and_gives_nothing_away(self):
        copy = self.follow_the_recipe()
        run("unzip", "-q", copy / "build/eight-queens-handout.zip", "-d", self.folder)
        listed = run("tar", "-tzf", copy / "build/eight-queens-handout.tar.gz").stdout
        self.assertEqual({name.rstrip("/") for name in listed.splitlines()},
                         {str(path.relative_to(self.folder)) for path in self.folder.rglob("*")})
        pack, torus = (
            self.folder / "eight-queens-handout",
            copy.parent / "private/solutions/torus.c",
        )
        texts = {path.read_bytes() for path in pack.rglob("*") if path.is_file()}
        self.assertFalse(texts & {path.read_bytes() for path in [torus, *ANSWERS.values()]})
        for name in (
            "tests",
            "extras/bench",
            "extras/count",
            ".ci",
            "docs/teaching.md",
            "docs/slides",
            "exercises/solutions",
        ):
            self.assertFalse((pack / name).exists(), name)
        self.assertTrue((pack / ".devcontainer/devcontainer.json").exists())
        for page in pack.rglob("*.md"):
            for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page}: {target}")

        self.assertEqual(make("all", "grader", "-j2", cwd=pack).returncode, 0)
        self.assertRegex((pack / "README.md").read_text(), "(?s)What to hand in.*`garden.c`")
        self.assertIn("ask your instructor", run("build/queens", "count", cwd=pack).stderr)
        self.assertIn("right", run("build/queens", "check", stdin="2 4 1 3", cwd=pack).stdout)
        self.assert_fails(make("grade", "EX=torus", cwd=pack), "wrong attack rule")
        shutil.copy(ANSWERS["can-attack"], pack / "exercises/can-attack")
        self.assertIn("1 of 22 done.\nNext: advance.", make("grade", cwd=pack).stdout)
        for answer in [torus, *ANSWERS.values()]:
            shutil.copy(answer, pack / "exercises" / answer.stem)
        shutil.copytree(ANSWERS["opaque"].parent, pack / "exercises/opaque", dirs_exist_ok=True)
        self.assertIn("[x] torus\n\n22 of 22 done.", make("grade", cwd=pack).stdout)
        no_check = {"PKG_CONFIG_LIBDIR": "/no/where"}
        self.assertIn("Nothing is missing", make("setup", cwd=pack, env=no_check).stdout)
        self.assertRegex(make("grade", cwd=pack, env=no_check).stdout,
                         "(?s)21 of 22 done.*Next: write-a-test.*needs pkg-config.*install.* check")
        self.assertIn("starter again", make("reset", "EX=torus", cwd=pack).stdout)
        self.assertIn("starter again", make("reset", "EX=opaque", cwd=pack).stdout)
        edit(pack / "src/queen.c", "column %d row %d", "%d %d")
        self.assertIn("Undo the edit in src/", make("grade", "EX=rook", cwd=pack).stderr)
