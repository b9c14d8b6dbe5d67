"""One suite, run in gdb and in lldb."""
import re
import shutil
import tempfile
import unittest

from debuggers import gdb_session, lldb_session
from support import IDIOMS, ROOT, SANITIZED, events, of_kind, sentences, stops


class Commands:
    maxDiff = None

    def assert_numbers(self, settings, expected):
        replies = self.session(f"make debug {settings}", *["next-message"] * len(expected))
        self.assertEqual(stops(replies), expected)
        self.assertIn(f"ended at message #{len(expected)};", replies[-1])
        for reply in replies:
            for square in re.findall(r"canAttack\((\d+),(\d+)\)", reply):
                self.assertIn("row={}, column={})".format(*square), reply)

    def test_the_lessons_numbers_are_the_traces(self):
        self.assert_numbers("", sentences("4"))
        self.assert_numbers("N=3 ARGS='--engine null'", sentences("3 --null"))
        expected = sentences("4 --all --engine null")
        replies = self.session(f"make debug ARGS='--all --null' AT={len(expected)}")
        self.assertEqual(stops(replies), expected[-1:])

    def test_the_numbers_are_the_traces_for_every_idiom(self):
        for file in [*IDIOMS, "tests/classes/wrong_vtable.c", "tests/classes/direct.c"]:
            with self.subTest(file):
                self.assert_numbers(f"N=3 CLASS={file}", sentences("3", file))

    def test_the_pictures(self):
        replies = self.session(
            "make debug AT=40",
            "goto-message 32",
            "prev-message",
            "messages",
            "chain",
            "board",
            "vtable sentinel",
            "vtable Q4",
        )
        self.assertEqual(
            "".join(replies[3:7]),
            """\
Open messages: 11. Each waits for the one above it.
#31 Q2 -> Q1: canAttack(4,2)
#30 Q2 -> Q2: findSolution
#29 Q3 -> Q2: advance
    Q3 -> Q3: advance and findSolution, 7 messages from #19 to #28
#16 main -> Q3: findSolution
sentinel <- Q1    <- Q2    <- Q3
Sentinel    Queen    Queen    Queen
            row 1    row 4    row 4
            ^self
    1  2  3  4
 1 [Q] .  .  .
 2  .  .  .  .
 3  .  .  .  .
 4  .  Q? Q  .
[Q] is self, Q1
 ?  is row 4, column 2
sentinel is of class Sentinel:
  findSolution  Sentinel_findSolution
  advance       Sentinel_advance
  canAttack     Sentinel_canAttack
  print         Sentinel_print
""",
        )
        self.assertIn("There is no 'Q4' yet", replies[7])

    def test_a_subclass_shows_its_fields_and_slots(self):
        replies = self.session(
            "make debug CLASS=tests/classes/extends.c AT=3",
            "print *self",
            "vtable",
            "print *self->neighbor->neighbor",
        )
        self.assertIn(" Tower {column 2, row 1, neighbor Q1, height 20}\n", replies[1])
        self.assertEqual(
            replies[2],
            """\
Q2 is of class Tower:
  findSolution  Queen_findSolution  (inherited)
  advance       Queen_advance       (inherited)
  canAttack     Tower_canAttack
  print         Queen_print         (inherited)
  reach         Tower_reach
""",
        )
        self.assertIn(" Sentinel {column 0, row 0, neighbor NULL}\n", replies[3])

    def test_stepping_and_breakpoints_do_not_upset_the_count(self):
        replies = self.session(
            "make debug AT=16",
            "step",
            "finish",
            "b Queen_advance",
            "goto-message 57",
            "continue",
            "messages",
            "goto-message 148",
        )
        expected = sentences("4")
        self.assertIn("row=1, column=3", replies[1])
        self.assertEqual(
            (stops(replies[4:5]), stops(replies[6:7])[0]), (expected[56:57], expected[57])
        )
        self.assertIn("no message #148: this run sends 147. You are back at #58.", replies[7])

    def test_a_crash_stops_the_journey(self):
        start = "make debug CLASS=tests/classes/faulty.c"
        crashed = self.session(
            start, "goto-message 5", "chain", "prev-message", env={"FAULT": "no-neighbor"}
        )
        self.assertIn("stopped short of #5, with 1 sent", crashed[1])
        self.assertIn("NULL <- Q1", crashed[2])
        self.assertEqual(stops(crashed[3:]), ["#1 main -> Q1: findSolution"])

    def test_odd_surroundings_do_no_harm(self):
        with tempfile.TemporaryDirectory() as folder:
            shutil.copy(ROOT / "docs/examples/bossy_queen.c", f"{folder}/reine é.c")
            replies = self.session(
                f"make debug CLASS='{folder}/reine é.c' AT=4",
                "vtable",
                env={"LC_ALL": "C", "PYTHONHOME": "/nowhere"},
            )
        self.assertEqual(stops(replies), ["#4 Q2 -> Q1: canAttack(1,2)"])
        self.assertIn("BossyQueen_canAttack", replies[1])


@unittest.skipIf(not shutil.which("gdb") or SANITIZED, "needs gdb, and a plain build")
class InGdb(Commands, unittest.TestCase):
    session = staticmethod(gdb_session)

    def test_the_deepest_stack_fits_a_screen(self):
        deepest = max(of_kind("send", events("8")), key=lambda event: event["depth"])
        shown = self.session(f"make debug N=8 AT={deepest['id']}", "messages")[1]
        self.assertIn("Open messages: 259.", shown)
        self.assertLessEqual(len(shown.splitlines()), 30)
        folded = sum(map(int, re.findall(r"(\d+) messages from", shown)))
        self.assertEqual(folded + len(stops([shown])), 259)
        self.assertLessEqual(set(stops([shown])), set(sentences("8")))


@unittest.skipIf(not shutil.which("lldb") or SANITIZED, "needs lldb, and a plain build")
class InLldb(Commands, unittest.TestCase):
    session = staticmethod(lldb_session)
