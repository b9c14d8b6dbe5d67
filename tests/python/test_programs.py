"""`queens trace` and `queens run` on programs that know nothing of queens."""
import json
import pathlib
import re
import shutil
import tempfile
import unittest

from support import ROOT, make, of_kind, run, trace_program

SHOP, FAULTY = "docs/examples/shop", "tests/programs/faulty.c"


def line_of(file, text):
    lines = (ROOT / file).read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


class Shop(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.result = trace_program("item.c", "main.c", cwd=ROOT / SHOP)

    def test_the_format(self):
        found = self.result.events
        fields = {"vtable": "Book_vtable", "title": "Emma", "price": 5}
        at = [event.get("id") for event in found].index(4)
        self.assertEqual((self.result.returncode, self.result.stderr), (0, ""))
        self.assertEqual(
            [found[0], *found[at:at + 2], found[-1]],
            [
                {"event": "start", "schema": 1, "engine": "program"},
                {"event": "send", "id": 4, "depth": 2, "from": "Box1", "to": "Book1",
                 "class": "Book", "struct": "Book", "message": "price", "method": "Book_price",
                 "file": "item.c", "line": line_of(f"{SHOP}/item.c", "int first ="),
                 "arguments": {"self": "Book1"}, "fields": fields},
                {"event": "return", "id": 4, "result": 5, "fields": fields},
                {"event": "end", "messages": 8, "exit": 0},
            ],
        )

    def test_changes_output_and_frees_stand_in_their_places(self):
        self.assertEqual(
            " ".join(str(e.get("id") or e.get("object") or e["event"]) for e in self.result.events),
            "start 1 2 Book1 2 1 3 4 4 5 5 3 output 6 7 Book1 7 8 Book2 8 Box1 6 end",
        )
        change = of_kind("change", self.result.events)[0]
        self.assertEqual((change["field"], change["value"]), ("price", 5))
        self.assertEqual(change["line"], line_of(f"{SHOP}/item.c", "-= amount"))
        self.assertNotIn("fields", self.result.events[-2])

    def test_only_and_limit_keep_the_numbers_and_names(self):
        cut = trace_program(SHOP, "--only", "Book_price,destroy", "--limit", "3")
        wanted = [e for e in of_kind("send", self.result.events) if e["id"] in (4, 5, 6)]
        self.assertEqual((cut.returncode, of_kind("send", cut.events)), (0, wanted))
        self.assertEqual(cut.events[-1], {"event": "end", "messages": 6, "truncated": True})


class Designs(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.events = trace_program("tests/programs/designs.c").events
        cls.sends = of_kind("send", cls.events)

    def about(self, name):
        return [e for e in self.events if e.get("object") == name]

    def test_every_kind_of_field_and_none_that_is_not_known(self):
        self.assertEqual(
            (self.sends[0]["to"], self.sends[0]["class"], self.sends[0]["fields"]),
            ("Vec3_1", "plain_ops", {
                "id": 1, "ops": "plain_ops", "x": 0.1, "letter": ord("q"), "word": "word",
                "flags": 5, "sign": -2, "cells": [[0, 0], [0, 0]], "corner": {"x": -1.5, "y": -1.5},
                "text": '"</script>\033[31m\ufffd\u00e9', "out": "stdout",
                "either": {"pointer": "Vec3_1"},
            }),
        )
        self.assertEqual([(e["field"], e["value"]) for e in self.about("Vec3_1")],
                         [("cells[1][0]", 1)])

    def test_a_pointer_into_an_object_leads_to_her(self):
        send = self.sends[1]
        self.assertEqual((send["to"], send["arguments"], send["fields"]),
                         ("Timer2", {"self": "Timer2.link"},
                          {"ticks": 7, "id": 3, "ops": "timer_ops"}))
        self.assertEqual([(e["event"], e["value"]) for e in self.about("Timer2")], [("change", 8)])

    def test_an_object_behind_void_has_her_struct(self):
        self.assertEqual((self.sends[2]["to"], self.sends[2]["class"]), ("Hidden1", "hidden_ops"))

    def test_pointers_in_the_object_are_her_slots(self):
        self.assertEqual(
            [(e["to"], e.get("own_method"), "class" in e) for e in self.sends[3:5]],
            [("Button1", None, False), ("Button2", "Button_passes_on", False)],
        )
        self.assertEqual([e["id"] for e in self.sends if e.get("foreign")], [5])
        self.assertEqual([e["event"] for e in self.about("Button2")], ["free"])

    def test_a_wrong_cast_is_a_fact_and_changes_nothing(self):
        self.assertEqual([e["struct"] for e in self.sends[5:]], ["Hidden", "Hidden"])
        self.assertEqual(
            [(e["object"], e["as"], e["field"]) for e in of_kind("cast", self.events)],
            [("Hidden2", "Vec3", "x")])

    def test_her_text_cannot_reach_a_terminal(self):
        text = run("build/queens", "trace", "tests/programs/designs.c", env={"CFLAGS": ""}).stdout
        self.assertIn(r'text="\"</script>\x1B[31m\xFFé"', text)
        self.assertIn("as a call to super, Button_look runs on Button2, whose own slot has", text)
        self.assertLessEqual(max(map(len, text.splitlines())), 100)


class Endings(unittest.TestCase):
    def test_she_gets_her_arguments_and_input_and_may_end_as_she_likes(self):
        result = trace_program(FAULTY, "--", "reads", stdin="2")
        self.assertEqual((result.returncode, result.output, result.events[-1]),
                         (0, "so far", {"event": "end", "messages": 2, "exit": 3}))

    def test_a_program_may_use_the_watchers_own_names(self):
        with tempfile.NamedTemporaryFile("w", suffix=".c") as file:
            file.write("int calls = 1, watching = 2, write = 4; int pages_take(void) { return 8; }"
                       "int main(void) { return calls + watching + write + pages_take(); }")
            file.flush()
            result = trace_program(file.name)
        self.assertEqual((result.stderr, result.events[-1]["exit"]), ("", 15))

    def test_an_empty_slot_is_named(self):
        result = trace_program(FAULTY, "--", "empty-slot")
        stop, line = result.events[-2], line_of(FAULTY, "->dim(")
        self.assertEqual((result.returncode, result.output), (2, "so far"))
        self.assertEqual([stop[key] for key in ("reason", "slot", "table", "line")],
                         ["empty-slot", "dim", "Lamp_table", line])
        self.assertIn(f"`dim`, in main, at faulty.c:{line}", result.stderr)


class Pages(unittest.TestCase):
    def replay(self, *words):
        result = run(ROOT / "build/queens", "replay", *words)
        data = re.search(r'<script id="data"[^>]*>(.*?)</script>', result.stdout, re.DOTALL)
        return result, data and json.loads(data[1])

    def test_a_page_holds_her_files_and_her_output_stays_in_it(self):
        result, data = self.replay(SHOP)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(
            {file["name"]: file["text"] for file in data["files"]},
            {f"{SHOP}/{path.name}": path.read_text() for path in (ROOT / SHOP).iterdir()},
        )
        self.assertEqual([each["text"] for each in of_kind("output", data["entries"])],
                         ["total 17\n"])
        self.assertTrue(result.stdout.startswith("<!DOCTYPE html>"))

    def test_a_limit_is_no_failure_and_a_crash_still_gets_a_page(self):
        result, data = self.replay(SHOP, "--limit", "2")
        self.assertEqual((result.returncode, data["entries"][-1]),
                         (0, {"event": "end", "messages": 2, "truncated": True}))
        result, data = self.replay(FAULTY, "--", "empty-slot")
        self.assertEqual(result.returncode, 2)
        self.assertIn("`dim`", data["failure"])

    def test_a_page_is_never_written_over_a_c_file(self):
        result, _ = self.replay("-o", "missing/main.c", SHOP)
        self.assertEqual(result.returncode, 2)
        self.assertIn("is a C file", result.stderr)


class Building(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def test_odd_c_runs_as_it_does_plainly_and_each_message_is_counted(self):
        file, program = "tests/programs/every_construct.c", self.folder / "plain"
        run("sh", "-c", '${CC:-cc} -w "$0" -o "$1" -lm', file, program)
        plain, watched = run(program).stdout, trace_program(file, env={"CFLAGS": "-w"})
        self.assertEqual((watched.output, watched.stderr), (plain, ""))
        self.assertEqual(watched.events[-1]["messages"], int(re.findall(r"\d+", plain)[-1]))

    def test_a_file_that_cannot_be_watched_still_runs_and_nothing_is_left_behind(self):
        shutil.copytree(ROOT / SHOP, self.folder / "it's a $HOP")
        main = self.folder / "it's a $HOP/main.c"
        main.write_text(main.read_text() + "int digraphs(void) <% return 0; %>\n")
        result = trace_program(main.parent, env={"TMPDIR": str(self.folder)})
        self.assertEqual((result.returncode, result.output), (0, "total 17\n"))
        self.assertRegex(result.stderr, r"\Aqueens: note: '.*main.c' .* runs unwatched.*\n\Z")
        self.assertEqual(list(self.folder.iterdir()), [main.parent])

    def test_the_compiler_speaks_of_her_own_file(self):
        (self.folder / "bad.c").write_text("int main(void)\n{\n    return missing;\n}\n")
        result = trace_program("bad.c", cwd=self.folder)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertRegex(result.stderr, "(?s)bad.c:3:.*missing.*'bad.c' does not compile")
        self.assertNotIn("watch", result.stderr)

    def test_bad_usage_is_refused(self):
        for words, part in [
            (["nowhere.c"], "'nowhere.c', but there is no such file"),
            (["docs/man"], "holds no .c file"),
            ([FAULTY, "5"], "go after --"),
            ([FAULTY, "--all"], "are for the queens"),
            ([f"{SHOP}/item.h"], "only headers"),
        ]:
            result = trace_program(*words)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(part, result.stderr)
        self.assertIn("'shpo', but there is no such file", make("trace", "PROGRAM=shpo").stderr)
        self.assertIn("choose one", make("run", f"PROGRAM={SHOP}", f"CLASS={FAULTY}").stderr)
