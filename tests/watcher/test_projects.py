"""A project's folder as people lay it out, and runs that end early."""
import json
import os
import pathlib
import signal
import subprocess
import tempfile
import unittest

from support import ROOT, make, of_kind, run, trace_program

QUEENS = ROOT / "build/queens"
HEADER = "int answer(void);\n"
MAIN = '#include "answer.h"\nint main(void) { return answer(); }\n'
LAMP = """#include <stdio.h>
#include <unistd.h>
struct lamp { void (*flip)(struct lamp *); int lit; };
static void flip(struct lamp *self) { self->lit = !self->lit; }
int main(void) { struct lamp lamp = {flip, 0}; lamp.flip(&lamp); fputs("ready\\n", stderr);
    %s
}
"""


def answering(value):
    return f"#include <answer.h>\nint answer(void) {{ return {value}; }}\n"


class Projects(unittest.TestCase):
    def project(self, files):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        for name, text in files.items():
            (file := pathlib.Path(folder.name, "my game", name)).parent.mkdir(parents=True,
                                                                              exist_ok=True)
            file.write_text(text)
        return pathlib.Path(folder.name, "my game")

    def status(self, *words):
        result = trace_program(*words)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.events[-1]["exit"]

    def test_sources_and_headers_are_found_and_the_rest_is_left_out(self):
        folder = self.project({
            "src/main.c": "#include <time.h>\n" + MAIN, "lib/deep/answer.c": answering(7),
            "include/answer.h": HEADER, "util/time.h": "#error not the system's",
            "tests/test.c": MAIN.replace("answer()", "1"), "old/broken.c": "int unused = @;",
            "build/main.c": MAIN, ".git/x.c": MAIN})
        self.assertEqual(self.status(folder), 7)
        self.assertEqual(self.status(folder, folder / "tests/test.c"), 1)
        self.assertIn("Error 7", make("run", f"PROGRAM={folder}").stderr)

    def test_two_mains_are_named_with_a_command_that_works(self):
        folder = self.project({"main.c": MAIN, "try.c": MAIN.replace("answer()", "answer() + 1"),
                               "answer.h": HEADER, "answer.c": answering(7)})
        result = run(QUEENS, "run", folder)
        commands = [line.partition("  queens ")[2] for line in result.stderr.splitlines()[1:]]
        self.assertEqual(result.returncode, 2)
        self.assertEqual([run("sh", "-c", f"build/queens {each}").returncode for each in commands],
                         [7, 8])

    def test_of_two_versions_of_a_class_the_one_nearest_to_the_main_is_taken(self):
        files = {}
        for number in (1, 2):
            files[f"step{number}/app/main.c"] = MAIN.replace("answer()", "answer() + STEP")
            files[f"step{number}/inc/answer.h"] = f"{HEADER}#define STEP {number}0\n"
            files[f"step{number}/lib/answer.c"] = answering(number)
        folder = self.project(files)
        for number in (1, 2):
            result = run(QUEENS, "run", folder, folder / f"step{number}/app/main.c")
            self.assertEqual((result.returncode, result.stderr), (11 * number, ""))

    def test_each_file_finds_the_headers_of_every_folder_that_is_named(self):
        folder = self.project({"main.c": MAIN, "src/answer.c": answering(5),
                               "include/answer.h": HEADER})
        self.assertEqual(self.status(folder / "main.c", folder / "src", folder / "include"), 5)

    def test_a_struct_may_take_in_another_with_ms_extensions(self):
        folder = self.project({"main.c": """
            struct Base { int (*get)(void); };
            struct More { struct Base; int (*other)(void); };
            static int four(void) { return 4; }
            static struct More more = {.get = four, .other = four};
            int main(void) { struct Base *base = (void *)&more; return base->get() + more.get(); }
            """})
        result = trace_program(folder, "-fms-extensions")
        self.assertEqual((result.events[-1]["exit"], of_kind("cast", result.events)), (8, []))

    def test_a_struct_in_another_folders_header_is_shown(self):
        struct, rest = (LAMP % "return 0;").split("static", 1)
        for include in ('"lamp.h"', "<lamp.h>"):
            folder = self.project({"include/lamp.h": struct,
                                   "src/main.c": f"#include {include}\nstatic{rest}"})
            self.assertIn("lamp1.lit = 1", run(QUEENS, "trace", folder).stdout)

    def test_a_main_that_is_compiled_out_is_no_second_main(self):
        folder = self.project({"main.c": MAIN, "answer.h": HEADER, "answer.c":
                               answering(7) + "#ifdef TEST\nint main(void) {}\n#endif\n"})
        self.assertEqual(self.status(folder), 7)

    def test_a_compilers_options_are_taken(self):
        other = self.project({"value.h": "#define VALUE (BASE + (__STDC_VERSION__ == 199901))"})
        folder = self.project({"main.c": '#include "value.h"\nint main(void) { return VALUE; }'})
        self.assertEqual(self.status("-I", other, folder, "-DBASE=4", "-std=c99", "-lm"), 5)
        self.assertIn("nothing", trace_program(folder, f"-I{other}", "-DBASE", "-lnothing").stderr)
        self.assertIn("none is named", run(QUEENS, "trace", "4", "-DBASE").stderr)
        debugged = make("debug", f"PROGRAM={folder}", f"ARGS=-DBASE=4 '-I{other}'", "GDB=echo")
        self.assertRegex(debugged.stdout, r"--args \S+/program\n")

    def test_compile_commands_give_the_files_and_their_options(self):
        folder = self.project({"a/main.c": MAIN, "b/answer.c": answering("sizeof WORD"),
                               "a/other.c": MAIN, "é/answer.h": HEADER, "build/empty": ""})
        (folder / "build/compile_commands.json").write_text(json.dumps([
            {"directory": str(folder), "file": "a/main.c",
             "arguments": ["cc", "-I", "é", "-O3", "-Werror", "-c", "a/main.c"]},
            {"directory": str(folder / "build"), "file": "../b/answer.c",
             "command": 'cc -I../é "-DWORD=\\"a }\\"" -o x.o -c ../b/answer.c'}]))
        self.assertEqual(self.status(folder), 4)

    def test_a_library_is_told_that_it_has_no_main(self):
        folder = self.project({"src/answer.c": answering(7), "include/answer.h": HEADER})
        self.assertRegex(trace_program(folder).stderr, r"^queens: no file has a main.*\n$")

    def test_a_compiled_program_gets_one_line(self):
        self.assertRegex(run(QUEENS, "trace", "/bin/sh").stderr, r"^.*already compiled.*\n$")

    def test_a_lost_record_is_never_taken_for_a_whole_one(self):
        folder = self.project({"main.c": LAMP % "for (int i = 3; i < 999; i++) close(i);"})
        result = trace_program(folder)
        self.assertIn("record is lost", result.stderr)
        self.assertTrue(result.events[-1]["truncated"])

    def interrupted(self, loop, *words):
        """As at a terminal, the whole group gets the signal."""
        folder = self.project({"main.c": LAMP % loop})
        with subprocess.Popen([QUEENS, *words, folder], stdout=subprocess.PIPE, text=True,
                              stderr=subprocess.PIPE, stdin=subprocess.PIPE, start_new_session=True,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                              env={**os.environ, "CFLAGS": "", "LDFLAGS": ""}) as process:
            self.assertEqual(process.stderr.readline(), "ready\n")
            os.killpg(process.pid, signal.SIGINT)
            output, errors = process.stdout.read(), process.stderr.read()
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertRegex(errors, "stopped by Ctrl-C in main, at main.c:[56]")
        return output

    def test_ctrl_c_says_where_and_leaves_what_there_is(self):
        self.interrupted("for (;;) lamp.lit = !lamp.lit;", "run")
        lines = self.interrupted("for (;;) sleep(9);", "trace", "--format=jsonl").splitlines()
        events = list(map(json.loads, lines))
        self.assertEqual([len(of_kind("send", events)), events[-2]["reason"]], [1, "interrupted"])
        self.assertIn("stopped by Ctrl-C", self.interrupted("for (;;) sleep(9);", "replay"))
