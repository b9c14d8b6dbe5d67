"""A student's own program, slots and tests, in gdb and in lldb."""
import re
import shutil
import tempfile
import unittest

from debuggers import gdb_session, lldb_session, on_a_terminal
from support import ROOT, SANITIZED, events, of_kind, run, trace_program

SHOP = "docs/examples/shop"
FILTERS = "tests/programs/filters.c"
THREADS = {"LDLIBS": "-pthread"}
STOP = re.compile(r"(?m)^#([\d.]+) (\S+)(?: -> (\S+))?: (\w+).*\n(.* runs on .*\n)?(\w+) \(")


def moments(replies):
    """For each stop: its number, method, whether that is foreign, sender, receiver and slot."""
    return [(number, method, bool(foreign), sender, receiver, slot)
            for number, sender, receiver, slot, foreign, method in STOP.findall("".join(replies))]


def moment(event):
    return (str(event["id"]), event["method"], event.get("foreign", False), event["from"],
            event.get("to", ""), event.get("message", event["method"]))


class Commands:
    maxDiff = None

    def folder(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def both_accounts(self, program, arguments="", env=THREADS):
        traced = trace_program(program, "--", *arguments.split(), env=env)
        expected = [moment(event) for event in of_kind("send", traced.events)]
        replies = self.session(f"make debug CFLAGS= PROGRAM={program} ARGS='-- {arguments}'",
                               *["next-message"] * len(expected), env=env)
        self.assertIn(f"ended at message #{len(expected)};", replies[-1])
        return moments(replies), expected

    def test_every_message_is_the_traces(self):
        for program in [[SHOP], [FILTERS], ["docs/examples/shapes.c"],
                        ["tests/programs/tree.c", "3 2"]]:
            with self.subTest(program):
                self.assertEqual(*self.both_accounts(*program))

    def test_the_numbers_agree_where_the_names_cannot(self):
        for program in "tests/programs/designs.c", "tests/programs/every_construct.c":
            with self.subTest(program):
                shown, traced = self.both_accounts(program)
                self.assertEqual([each[:3] for each in shown], [each[:3] for each in traced])

    def test_a_copy_of_the_lesson_is_numbered_as_a_program(self):
        copy = shutil.copytree(ROOT / "src", f"{self.folder()}/mine")
        shown, traced = self.both_accounts(copy, "2")
        self.assertEqual([each[:2] for each in shown], [each[:2] for each in traced])

    def test_the_pictures(self):
        replies = self.session(
            f"make debug PROGRAM={SHOP}", "next-message destroy Book2", "objects", "messages",
            "vtable", "up", "vtable *box", "vtable box->first", "vtable box->third", "board",
            "chain")
        self.assertEqual("".join(replies[2:5]), """\
Box1 is {vtable=Box_vtable, first=Book1 (freed), second=Book2}
Book1 is gone
Book2 is {vtable=Book_vtable, title="Ulysses", price=12}
Open messages: 2. Each waits for the one above it.
#8 Box1 -> Book2: destroy
#6 main -> Box1: destroy
Book2 is of class Book:
  price    Book_price
  reduce   Book_reduce
  destroy  Book_destroy
""")
        self.assertIn("Box1 is of class Box:", replies[6])
        self.assertIn("Book1 is gone", replies[7])
        self.assertRegex(replies[8], r"\A.*no member named .?third.*\n\Z")
        for reply in replies[9:]:
            self.assertIn("There is no chain", reply)

    def test_an_empty_slot_and_a_freed_receiver_are_pointed_out(self):
        program = f"{self.folder()}/dead.c"
        with open(program, "w") as file:
            file.write("""#include <stdlib.h>
typedef struct Pet { void (*feed)(struct Pet *); char name[4]; long age; } Pet;
static void eat(Pet *self) { (void)self; }
int main(void) {
    void (*feed)(Pet *) = eat;
    Pet *pet = malloc(sizeof *pet), stray = {NULL, "", 0};
    *pet = (Pet){eat, "Ox", 2};
    feed(pet);
    free(pet);
    feed(pet);
    stray.feed(&stray);
}
""")
        replies = self.session(f"make debug PROGRAM={program}", "objects", *["next-message"] * 3)
        self.assertIn('Pet1 is {feed=eat, name="Ox", age=2}', replies[1])
        self.assertIn("Pet1 has been freed.", replies[2])
        self.assertIn("An empty slot", replies[3])
        self.assertIn("The run crashed at message #2", replies[4])

    def test_a_function_on_one_line_has_its_arguments(self):
        replies = self.session(f"make debug PROGRAM={FILTERS} AT=4", env=THREADS)
        self.assertRegex(replies[0], r"apply\(15\)\nnegate \(self=0x\w+, value=15\)")

    def test_a_slot_that_she_added_is_reached(self):
        file = "exercises/solutions/abstract-piece.c"
        calls = [moment(event) for event in of_kind("call", events("3", file))]
        replies = self.session(f"make debug N=3 CLASS={file}",
                               *["next-message attacks"] * len(calls), "goto-message 4.1",
                               "prev-message", "next-message")
        self.assertEqual(moments(replies[1:-2]), [*calls, calls[0]])
        self.assertEqual([each[0] for each in moments(replies[-2:])], ["4", "5"])

    def test_a_method_from_another_table_is_pointed_out(self):
        replies = self.session("make debug CLASS=tests/classes/wrong_vtable.c AT=7", "next-message",
                               "goto-message 7.1")
        remark = "Careless_canAttack runs on sentinel, whose own table has Sentinel_canAttack there"
        self.assertIn(f"On the way, at #7.1: {remark}", replies[1])
        self.assertIn(f"#7.1 Q1 -> sentinel: canAttack(2,2)\n{remark}", replies[2])

    def test_a_run_that_does_not_repeat_itself_is_reported(self):
        start = f"make debug PROGRAM={FILTERS} AT=3 ARGS='-- %s'"
        changing = self.session(start % f"{self.folder()}/runs", "prev-message", env=THREADS)
        self.assertIn("does not repeat the last one: #1 was multiply(1) on scale1, "
                      "and is now multiply(2) on scale1.", changing[1])
        self.assertNotIn("repeat", self.session(start % "", "prev-message", env=THREADS)[1])

    @unittest.skipUnless(shutil.which("tmux"), "needs tmux")
    def test_a_program_reads_the_keyboard_each_time(self):
        on_a_terminal(
            self,
            f"make -s debug DEBUGGER={self.name} PROGRAM=tests/programs/faulty.c ARGS='-- reads'",
            ("", "Reading symbols|Current executable"), ("3", "#1 main -> Lamp1: shine"),
            ("goto-message 3", "#3 main"), ("prev-message", "reads input, with scanf"),
            ("1", "(?s)reads input.*reads input"),
            ("3", "There is no message #2: this run sends 1. You are back at #3."))

    def test_her_tests_can_be_debugged(self):
        replies = self.session("make debug CLASS=exercises/write-a-test/write-a-test.c",
                               "next-message canAttack", "messages")
        self.assertRegex(replies[0], r"#1 main: she_attacks_her_row.*\n.*write-a-test.c:")
        self.assertRegex(replies[1], r"-> Q2: canAttack\(3,7\)\nSubject_canAttack \(")
        self.assertIn("Open messages: 2.", replies[2])

    def test_a_message_before_main_is_counted(self):
        program = f"{self.folder()}/early.c"
        with open(program, "w") as file:
            file.write("""static void f(void) {}
static void (*pointer)(void) = f;
__attribute__((constructor)) static void early(void) { pointer(); }
int main(int argc, char **argv) { pointer(); return argc == 1 ? main(0, argv) : 0; }
""")
        shown, traced = self.both_accounts(program)
        self.assertEqual([each[:2] for each in shown], [("1", "f"), ("2", "f"), ("3", "f")])
        self.assertEqual(len(traced), 3)

    def test_a_container_may_forbid_fixed_addresses(self):
        wrapper = f"{self.folder()}/wrapper"
        self.assertEqual(run("cc", "tests/programs/without_a_call.c", "-o", wrapper).returncode, 0)
        replies = self.session(f"{wrapper} make debug PROGRAM={SHOP} AT=5", "prev-message")
        self.assertEqual([each[0] for each in moments(replies)], ["5", "4"])
        self.assertNotRegex(replies[1], "repeat|status = 9")


@unittest.skipIf(not shutil.which("gdb") or SANITIZED, "needs gdb, and a plain build")
class InGdb(Commands, unittest.TestCase):
    name, session = "gdb", staticmethod(gdb_session)

    def test_her_own_settings_do_no_harm(self):
        for start in "make debug", "gdb -q -x debug/queens.gdb --args build/eight-queens 4":
            replies = gdb_session(f"SHELL=/bin/false {start}", "goto-message 19")
            self.assertEqual(moments(replies)[-1][0], "19")
        gdb = "gdb -q -iex 'set radix 16' -iex 'set disassembly-flavor intel' -x debug/queens.gdb"
        replies = gdb_session(f"{gdb} --args build/eight-queens 4", "goto-message 19", "vtable")
        self.assertIn("#19 Q3 -> Q3: advance", replies[1])
        self.assertRegex(replies[2], r"\AQ3 is of class Queen:\n(  \w+ +Queen_\w+\n){4}\Z")

    def test_a_program_that_she_has_built_herself(self):
        for compiler in filter(shutil.which, ["gcc", "clang"]):
            program = f"{self.folder()}/shapes"
            self.assertEqual(
                run(compiler, "-g", "docs/examples/shapes.c", "-o", program).returncode, 0
            )
            replies = gdb_session(f"gdb -q -x debug/queens.gdb {program}", "goto-message 3")
            self.assertEqual(
                moments(replies), [("3", "Square_area", True, "Pair1", "Oblong1", "area")]
            )


@unittest.skipIf(not shutil.which("lldb") or SANITIZED, "needs lldb, and a plain build")
class InLldb(Commands, unittest.TestCase):
    name, session = "lldb", staticmethod(lldb_session)
