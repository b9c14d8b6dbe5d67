"""What is special to gdb. test_debuggers.py has what it shares with lldb."""
import glob
import os
import re
import shutil
import tempfile
import unittest

import quotes
from debuggers import gdb_session as session
from debuggers import on_a_terminal
from support import ROOT, SANITIZED, run, sentences, stops

LESSON = sorted(glob.glob(f"{ROOT}/src/*.c"))


@unittest.skipIf(not shutil.which("gdb") or SANITIZED, "needs gdb, and a plain build")
class Gdb(unittest.TestCase):
    maxDiff = None

    def build(self, *words):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        self.assertEqual(run(*words, "-Isrc", "-o", f"{folder}/program").returncode, 0)
        return f"gdb -q -x debug/queens.gdb --args {folder}/program"

    def test_plain_commands_do_not_upset_the_count(self):
        replies = session(
            "make debug AT=16", "step", "next", "finish", "next", "step", "next-message",
            "call self->vtable->advance(self)", "next-message", "goto-message 20",
            "break Queen_advance", "watch -l self->row", "goto-message 57", "prev-message",
            "continue", "messages", "goto-message 5", "info breakpoints", "delete 2", "run",
            "messages")
        expected = sentences("4")
        for reply, number in (6, 20), (9, 20), (12, 57), (13, 56), (15, 58), (16, 5), (20, 5):
            self.assertEqual(stops([replies[reply]])[0], expected[number - 1])
        self.assertRegex(replies[8], r"^#21 ")
        self.assertEqual(replies[17].count("keep y"), 2)

    def test_bad_pointers_are_shown(self):
        crashed = session("make debug CLASS=tests/classes/faulty.c", "continue", "chain",
                          "messages", "prev-message", env={"FAULT": "no-neighbor"})
        self.assertIn("NULL <- Q1", crashed[2])
        self.assertEqual(stops(crashed[3:]), ["#1 main -> Q1: findSolution"] * 2)
        wild = session("make debug AT=16", "set var self->neighbor->neighbor = 8", "chain",
                       "set var self->vtable = 8", "print *self", "set var self->row = 77", "board",
                       "set var self->neighbor = self", "chain", "print *(Queen *)0")
        self.assertIn("wild pointer 0x8 <- Q2", wild[2])
        self.assertIn("vtable is wild pointer 0x8", wild[4])
        self.assertIn("Q3 is off the board, in row 77", wild[6])
        self.assertIn("Q3 <- Q3", wild[8])
        self.assertIn("Cannot access memory", wild[9])

    def test_mistakes_get_one_line(self):
        replies = session("gdb -q -x debug/queens.gdb --args build/eight-queens 4", "board",
                          "next-message", "prev-message", "goto-message 0", "goto-message x",
                          "goto-message 1", "prev-message", "next-message first", "next-message Q5",
                          "chain 3", "goto-message 148", "messages")
        for reply, part in [(1, "not running"), (2, "not running"), (3, "not running"), (4, "'0'"),
                            (5, "'x'"), (7, "no earlier"), (8, "'first' is no selector"),
                            (9, "Q1 to Q4"), (10, "Unexpected '3'")]:
            self.assertRegex(replies[reply], rf"\A.*{part}.*\n\Z")
        self.assertIn("no message #148: this run sends 147. You are back at #1.", replies[11])
        self.assertEqual(stops(replies[12:]), ["#1 main -> Q1: findSolution"])

    def test_a_watchpoint_on_a_local_does_not_stop_the_way_back(self):
        replies = session("make debug AT=19", "watch self->row", "continue", "board",
                          "prev-message", "next-message")
        self.assertIn("New value = 2", replies[2])
        self.assertIn(" 2  .  . [Q] .", replies[3])
        self.assertEqual(stops(replies[4:]), sentences("4")[17:19])

    @unittest.skipUnless(shutil.which("tmux"), "needs tmux")
    def test_the_layout_follows_each_stop(self):
        screens = on_a_terminal(
            self, "make -s debug", ("", r"\(gdb\)"),
            ("layout queens", r"(?s)Board.* >8 .*canAttack"),
            ("goto-message 19", r" 1  Q  \. \[Q\]"),
            ("next 2", r"(?s)src/queen\.c.* 2  \.  \. \[Q\]"))
        self.assertNotRegex("".join(screens), r"(?m)^.[Bb]")

    def test_help_and_completion(self):
        names = ["chain", "board", "objects", "messages", "vtable", "next-message", "goto-message",
                 "prev-message"]
        replies = session("make debug", *[f"help {name}" for name in names],
                          "complete next-message ad", "complete next-message advance s")
        for name, reply in zip(names, replies[1:]):
            self.assertIn(f"Usage: {name}", reply)
        self.assertEqual(replies[9:], ["next-message advance\n", "next-message advance sentinel\n"])

    def test_an_unsuitable_build_is_told_how_to_rebuild(self):
        for flags, complaint in (["-O2", "-g"], "optimised"), ([], "no debugging symbols"):
            self.assertRegex(session(self.build("cc", *flags, *LESSON))[0],
                             f"{complaint}.*make clean debug")
        self.assertNotIn("Rebuild", session("make debug")[0])

    def test_bad_settings_are_refused_before_gdb_starts(self):
        for settings, part in [(["CLASS=docs/examples/chess_queen.c", "ARGS=--null"], "chain_end"),
                               (["N=0"], "from 1 to 20, not '0'"), (["AT=x"], "not 'x'"),
                               (["ARGS=--engine bitmask"], "not '--engine=bitmask'"),
                               (["DEBUGGER=dbx"], "gdb or lldb, not 'dbx'")]:
            result = run("make", "-s", "debug", *settings)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn(part, result.stderr)

    @unittest.skipUnless(os.environ.get("GDB_WITHOUT_PYTHON"), "name one in GDB_WITHOUT_PYTHON")
    def test_a_gdb_without_python_still_stops(self):
        start = session('make debug GDB="$GDB_WITHOUT_PYTHON"')[0]
        self.assertEqual(start.count("no Python"), 1)
        self.assertIn("Breakpoint 1, Queen_findSolution", start)

    @unittest.skipIf("clang" in os.environ.get("CC", ""), "the lab quotes gcc's line numbers")
    def test_the_docs_transcripts(self):
        transcripts = quotes.exchanges("".join(block for _, block in quotes.blocks("gdb")), "$ ")
        self.assertTrue(transcripts)
        for start, transcript in transcripts:
            exchanges = quotes.exchanges(transcript, "(gdb) ")
            replies = session(start, *[command for command, _ in exchanges])
            for (command, quoted), reply in zip(exchanges, replies[1:]):
                with self.subTest(start=start, command=command):
                    self.assertTrue(re.fullmatch(quotes.pattern(quoted), reply), reply)
