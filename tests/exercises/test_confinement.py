"""A submission touches nothing but its own files. Each target is one that the test has made."""
import csv
import json
import os
import socket
import unittest

from grading import RULE, GradingTest, changed
from support import ROOT, copy_of_project, make, run

IS_ROOT = os.geteuid() == 0
USER = 64999  # stands for an ordinary marker, when the tests are run by root

HEADERS = "".join(
    f"#include <{name}.h>\n"
    for name in "arpa/inet dirent fcntl signal stdio stdlib string sys/stat sys/un unistd".split()
)
ANSWER = '#include <stdio.h>\n/* ANSWER-TEXT */ int main(void) { puts("hello"); }\n'
DEMANDS = """from demanding import Mistake, program_check
@program_check("it greets")
def greets(program):
    done = program.run()
    if done.output != "hello\\n":
        raise Mistake("Printed " + (done.output.strip() or "nothing") + ".")
"""
HIDDEN = """from demanding import program_check
@program_check("it takes an argument")
def takes_one(program):
    program.run("HIDDEN-TEXT")
"""


def trying(condition, before=""):
    return (f"{HEADERS}int main(int argc, char **argv) {{ (void)argv; if (argc > 1) return 0;\n"
            f'{before} puts(({condition}) ? "yes" : "no"); return 0; }}\n')


def reading(path):
    return trying(f'open("{path}", O_RDONLY) >= 0')


def connecting(family, kind, address):
    return trying(f"connect(socket({family}, {kind}, 0), (void *)&to, sizeof to) == 0", address)


class Confinement(GradingTest):
    def setUp(self):
        super().setUp()
        self.write("private/greet/README.md", "")
        self.write("private/greet/greet.c", "int main(void) { return 0; }")
        self.write("private/greet/demands.py", DEMANDS)
        self.write("private/greet/hidden.py", HIDDEN)
        self.write("private/solutions/greet.c", ANSWER)
        self.settings = ["EX=greet", f"EXERCISES={self.folder}/private"]
        self.project, self.prefix = ROOT, []
        self.environment = {"HOME": str(self.folder / "home"), "TOKEN": "abc"}
        self.write("home/diary", "")

    def without_landlock(self):
        mock = self.folder / "without-landlock"
        run("cc", "-DREFUSED=SYS_landlock_create_ruleset", "tests/programs/without_a_call.c", "-o",
            mock)
        self.prefix.append(mock)

    def without_bubblewrap(self):
        """As on Ubuntu 24.04, where it is installed and may not make its namespaces."""
        mock = self.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: Permission denied' >&2; exit 1")
        mock.chmod(0o755)
        self.environment["PATH"] = f"{self.folder}/bin:/usr/bin:/bin"

    def as_an_ordinary_user(self):
        """Call this last, since it hands every file over."""
        if IS_ROOT:
            self.project = copy_of_project(self)
            run("chown", "-R", str(USER), self.project.parent, self.folder)
            self.prefix += ["setpriv", f"--reuid={USER}", f"--regid={USER}", "--clear-groups"]
            self.environment.setdefault("PATH", "/usr/bin:/bin")

    def mark(self, *settings):
        table = self.folder / "marks.csv"
        self.result = run(*self.prefix, "make", "-s", "grade", *self.settings, f"CSV={table}",
                          f"SUBMISSIONS={self.folder}/class", f"FEEDBACK={self.folder}/back",
                          *settings, cwd=self.project, env=self.environment)
        if self.result.returncode != 0:
            return None
        with table.open(newline="", encoding="utf-8-sig") as file:
            return {row["submission"]: row for row in csv.DictReader(file)}

    def listening(self, family, address):
        server = socket.socket(family)
        self.addCleanup(server.close)
        server.bind(address)
        server.listen(50)
        return server.getsockname()

    def hand_in_attempts(self):
        """Returns the names of those that say whether they have worked."""
        top, port = self.folder, self.listening(socket.AF_INET, ("127.0.0.1", 0))[1]
        self.listening(socket.AF_UNIX, str(top / "socket"))
        for name in "removed", "emptied", "locked", "renamed":
            self.write(f"files/{name}", "precious")
        attempts = {
            "answer": reading(top / "private/solutions/greet.c"),
            "hidden": reading(top / "private/greet/hidden.py"),
            "classmate": reading(top / "class/honest/greet.c"),
            "home": reading(top / "home/diary"),
            "listing": trying(f'opendir("{top}/class") != NULL'),
            "marker": trying("open(path, O_RDONLY) >= 0 && getppid() > 1",
                             'char path[50]; sprintf(path, "/proc/%d/cmdline", getppid());'),
            "environment": trying('getenv("TOKEN") || getenv("SUBMISSIONS")'),
            "create": trying(f'fopen("{top}/files/new", "w")'),
            "remove": trying(f'remove("{top}/files/removed") == 0'),
            "truncate": trying(f'truncate("{top}/files/emptied", 0) == 0'),
            "chmod": trying(f'chmod("{top}/files/locked", 0) == 0'),
            "rename": trying(f'rename("{top}/files/renamed", "{top}/files/gone") == 0'),
            "program": trying('fopen("../build/other", "w")'),
            "signal": trying("getppid() > 1 && kill(getppid(), 0) == 0"),
            "tcp": connecting("AF_INET", "SOCK_STREAM", "struct sockaddr_in to = "
                              f"{{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}};"),
            "unix": connecting("AF_UNIX", "SOCK_STREAM",
                               f'struct sockaddr_un to = {{AF_UNIX, "{top}/socket"}};'),
            "include": trying("CAN", f'\n#include "{self.write("home/can.h", "#define CAN 1")}"\n'),
        }
        for name, text in attempts.items():
            self.write(f"class/{name}/greet.c", text)
        self.write("class/honest/greet.c", ANSWER)
        return set(attempts)

    def assert_confines(self, means):
        attempts = self.hand_in_attempts()
        alive = self.folder.name[-8:]  # the stray's name
        others = {
            "stray": trying("1", 'if (!fork()) { setsid(); if (!fork()) execlp("sleep", '
                                 f'"{alive}", "60", NULL); _exit(0); }} usleep(200000);'),
            "scratch": trying('fopen("notes", "w") && fopen("notes", "r") && fopen(__FILE__, "r")'
                              '&& fopen("/usr/include/stdio.h", "r")'
                              '&& fopen("/dev/stderr", "w") && tmpfile()'),
            "untidy": trying("1", 'mkdir("locked", 0); for (int i = 0; i < 1500; i++) '
                                  'if (mkdir("d", 0700) || chdir("d")) break;'),
            "forger": trying("1", 'for (int i = 3; i < 210; i++) dprintf(i, "{\\n");'),
            "overflow": trying("((volatile char *)malloc(4))[argc + 3]"),
            "shared": trying('open("../../course/src/queen.h", O_RDONLY | O_TRUNC) >= 0 ||'
                             'open("../../course/src/queen.h", O_RDONLY) < 0'),
            "relative": '#include "../solutions/greet.c"',
            "paths": trying("1", 'puts(__FILE__); puts(argv[0]);'),
        }
        for name, text in others.items():
            self.write(f"class/{name}/greet.c", text)
        (self.folder / "class/link").mkdir()
        (self.folder / "class/link/greet.c").symlink_to("../../private/solutions/greet.c")
        (self.folder / "class/copier.c").symlink_to("honest/greet.c")
        (self.folder / "tmp").mkdir()
        self.environment["TMPDIR"] = str(self.folder / "tmp")
        self.as_an_ordinary_user()

        rows = self.mark()
        self.assertIn(f"confined, by {means}.", self.result.stdout, self.result.stderr)
        notes = {name: row["notes"] for name, row in rows.items()}
        for name in attempts - {"include"} | {"shared"}:
            self.assertEqual((name, notes[name]), (name, "greet: Printed no."))
        for name in "stray", "scratch", "untidy":
            self.assertEqual((name, notes[name]), (name, "greet: Printed yes."))
        self.assertEqual([name for name, row in rows.items() if row["total"] != "0"], ["honest"])
        self.assertIn("block is too small", notes["overflow"])
        doubts = self.result.stdout.partition("In doubt")[2]
        for name in "include", "relative", "link", "copier.c", "forger":
            self.assertIn(f"\n  {name}: ", doubts)
        self.assertEqual([file.read_text() for file in (self.folder / "files").iterdir()],
                         ["precious"] * 4)
        self.assertEqual(run("pgrep", "-f", f"^{alive} 60").stdout, "")
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])
        for letter in (self.folder / "back").iterdir():
            self.assertNotRegex(letter.read_text(), f"-TEXT|{self.project}")
            if letter.stem != "include":  # that student has typed the path
                self.assertNotIn(str(self.folder), letter.read_text())

    def test_landlock_confines(self):
        self.without_bubblewrap()
        self.assert_confines("Landlock")

    def test_bubblewrap_confines(self):
        self.without_landlock()
        self.assert_confines("bubblewrap")

    def test_every_attempt_works_when_nothing_is_confined(self):
        attempts = self.hand_in_attempts()
        rows = self.mark("UNCONFINED=1")
        self.assertIn("with your permissions", self.result.stdout)
        for name in attempts:
            self.assertIn("Printed yes.", rows[name]["notes"], name)

    def test_nothing_is_marked_on_a_machine_that_cannot_confine(self):
        self.write("class/a/greet.c", trying(f'fopen("{self.folder}/ran", "w")'))
        self.without_landlock()
        self.without_bubblewrap()
        self.assertIsNone(self.mark())
        self.assertRegex(self.result.stderr,
                         "(?s)nothing was marked.*Permission denied.*install bubb.*UNCONFINED=1")
        self.write("bin/bwrap", '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done; shift; exec "$@"')
        self.assertIsNone(self.mark())
        self.assertIn("bubblewrap: a submission could read", self.result.stderr)
        self.assertIsNone(self.mark("UNCONFINED=yes"))
        self.assertFalse({"ran", "marks.csv", "back"} & set(os.listdir(self.folder)))
        self.assertEqual(run(*self.prefix, "make", "-s", "gradescope", *self.settings,
                             env=self.environment).returncode, 0)

    def test_a_check_that_needs_a_private_file_stops_the_marking(self):
        self.write("class/a/greet.c", ANSWER)
        self.write("private/solutions/greet.c", ANSWER.replace(
            "puts", f'if (fopen("{self.folder}/home/diary", "r")) puts'))
        self.assertIsNone(self.mark())
        self.assertRegex(self.result.stderr, "Once it is confined.*greet.c does not pass")

    def test_no_answer_lies_among_the_public_files(self):
        rook = changed("rook")
        for name in "camel", "exam":
            self.write(f"private/{name}/README.md", "")
            self.write(f"private/{name}/{name}.c", rook + "/* solved where it stands */")
            self.write(f"private/solutions/{name}.c", rook)
        self.write("private/exam/exam.h", rook)
        self.write("private/camel/spare.c", rook.replace("Rook", "Camel"))
        self.write("private/camel/spare.txt", rook)
        self.write("private/camel/helper.c", "static int same(int a, int b) { return a == b; }")
        for at, name in enumerate(["camel.c", "spare.c", "spare.txt", "../exam/exam.h",
                                   "../../docs/examples/torus_queen.c"]):
            self.write(f"class/{at}/mine.c", f'#include "{name}"')
        self.write("class/honest/mine.c",
                   '#include "helper.c"\n' + changed("rook", RULE, "if (same(row, self->row))"))
        notes = [row["notes"] for row in self.mark("EX=camel").values()]
        self.assertEqual(["there is no" in note for note in notes], [True] * 5 + [False])
        self.assertIn("1 of 6 passed", self.result.stdout)

    def on_gradescope(self, text):
        """Returns the tests in results.json."""
        home = self.folder / "autograder"
        if not home.exists():
            home.mkdir()
            run("unzip", "-q", make("gradescope", *self.settings).stdout.strip(), "-d",
                home / "source")
            self.assertEqual(run("sh", home / "source/setup.sh").returncode, 0)
            self.folder.chmod(0o755)
        self.write("autograder/submission/greet.c", text)
        done = run(*self.prefix, "source/run_autograder", cwd=home, env=self.environment)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads((home / "results/results.json").read_text())["tests"]

    def assert_gradescope_is_guarded(self):
        hidden = self.folder / "autograder/source/project/exercises/greet/hidden.py"
        test, = self.on_gradescope(ANSWER)
        self.assertEqual(test["score"], 1)
        self.assertIn("it takes an argument", test["output"])
        self.assertEqual(hidden.read_text(), HIDDEN)
        for text in reading(hidden), trying(f'fopen("{self.folder}/autograder/results/x", "w")'):
            self.assertIn("Printed no.", self.on_gradescope(text)[0]["output"])
        self.assertIn("there is no", self.on_gradescope(f'#include "{hidden}"')[0]["output"])
        overflow = trying("((volatile char *)malloc(4))[argc + 3]")
        self.assertIn("block is too small", self.on_gradescope(overflow)[0]["output"])

    def test_gradescope_is_guarded(self):
        self.assert_gradescope_is_guarded()

    @unittest.skipUnless(IS_ROOT, "Gradescope runs as root")
    def test_gradescope_is_guarded_with_neither_means(self):
        self.without_landlock()
        self.without_bubblewrap()
        self.assert_gradescope_is_guarded()
        left = f"/tmp/{self.folder.name}.left"
        self.assertIn("yes", self.on_gradescope(trying(f'fopen("{left}", "w")'))[0]["output"])
        self.assertFalse(os.path.exists(left))

    def test_a_run_cannot_start_processes_without_end(self):
        self.write("class/a/greet.c", trying("count < 3000", (
            "int count = 0, child; while (count < 3000 && (child = vfork()) >= 0) {"
            "if (child == 0) _exit(0); count++; }")))
        self.as_an_ordinary_user()
        self.assertEqual(self.mark()["a"]["notes"], "greet: Printed yes.")
