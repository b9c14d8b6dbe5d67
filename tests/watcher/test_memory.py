"""What a trace says of memory. test_oracle.py checks the same programs' pages."""
import pathlib
import re
import tempfile
import unittest

from support import of_kind, run, trace_program

MEMORY = "tests/programs/memory/"


def told(name, *options):
    """The trace's lines, without their numbers, bars and places."""
    result = run("build/queens", "trace", MEMORY + name, *options)
    assert result.returncode == 0, result.stderr
    return [re.sub(r"^[#\d |]*|, (at|from) \S+$", "", line) for line in result.stdout.splitlines()]


def stores(lines):
    return [line for line in lines if " = " in line]


class Memory(unittest.TestCase):
    def events_of(self, source):
        with tempfile.TemporaryDirectory() as folder:
            (file := pathlib.Path(folder, "main.c")).write_text(source)
            return trace_program(file).events

    def test_a_pointer_leads_to_one_lifetime(self):
        states = [re.search(r"bulb=.*(?=})", line)[0]
                  for line in told("lifetimes.c", "--unfold") if line.startswith("Lamp1 is")]
        self.assertEqual(states, ["bulb=Bulb1, spare=Bulb1, shelf=NULL",
                                  "bulb=Bulb2, spare=Bulb1 (freed), shelf=NULL",
                                  "bulb=Bulb2, spare=Bulb3, shelf=NULL",
                                  "bulb=Bulb2, spare=Bulb3 (gone), shelf=NULL",
                                  "bulb=Bulb2, spare=Bulb5, shelf=Bulb4"])

    def test_items_keep_their_names_through_realloc(self):
        events = trace_program(MEMORY + "lifetimes.c").events
        self.assertEqual([(e["object"], e["line"]) for e in of_kind("free", events)],
                         [("Bulb1", 39), ("Bulb4", 56), ("Bulb5", 56), ("Bulb2", 57)])

    def test_a_change_is_shown_whoever_made_it(self):
        self.assertEqual(stores(told("writers.c")), [
            'Form1.name = "cat"', 'Form1.name = "bat"', "Form1.age = 19", "Form1.scores[0] = 5",
            "Form1.scores[1] = 7", "Form1.scores[2] = 9"])

    def test_memory_may_change_its_struct_with_no_warning(self):
        lines = told("retyping.c")
        self.assertEqual([line for line in lines if line.startswith("!")], [])
        self.assertEqual(stores(lines), [
            "Saw1.length = 1.5", "Drill1.speed = 11", "Saw2.length = 1.5", "Drill2.speed = 21",
            "Drill3.speed = 31", "Drill4.speed = 41", "Drill5.speed = 51"])

    def test_a_first_member_is_not_always_a_base(self):
        lines = told("members.c")
        self.assertEqual([line.split(":")[0] for line in lines if line.startswith("main ->")],
                         ["main -> Ship1.sails[2]", "main -> Ship1"])
        self.assertEqual(stores(lines), ["Ship1.sails[2].height = 9", "Ship1.berth.x = 8",
                                         "Ship1.bound_for = Ship1.berth"])

    def test_ordinary_values(self):
        self.assertEqual(stores(told("values.c")), [
            "Stall1.state = OPEN", "Stall1.is_warm = 1", "Stall1.price.weight = 1.5",
            "Stall1.seats[2] = 'X'", "block1[1] = 6", "Stall1.stock_end = block1[3]",
            "Stall1.sales[1] = 4", "Stall1.sign.offer.state = OPEN"])

    def test_a_wrong_cast_of_a_pointer_to_a_member_names_that_member(self):
        casts = of_kind("cast", self.events_of("""
            struct Tag { void (*pull)(struct Tag *); };
            struct Coat { long size; struct Tag tag; };
            static void pull(struct Tag *tag) { volatile long size = ((struct Coat *)tag)->size; }
            int main(void) { struct Coat coat = {1, {pull}}; coat.tag.pull(&coat.tag); }"""))
        self.assertEqual([(e["object"], e["struct"], e["as"]) for e in casts],
                         [("Coat1.tag", "Tag", "Coat")])

    def test_only_a_function_that_returns_the_block_is_a_wrapper_round_malloc(self):
        sends = of_kind("send", self.events_of("""#include <stdlib.h>
            struct Bee { void (*buzz)(struct Bee *); };
            static void buzz(struct Bee *bee) {}
            static void *take(size_t size) { return malloc(size); }
            static void fill(void **hive, size_t size) { *hive = malloc(3 * size); }
            static void wake(struct Bee *bee) { bee->buzz = buzz; bee->buzz(bee); }
            int main(void) {
                void *hive;
                wake(take(sizeof(struct Bee)));
                fill(&hive, sizeof(struct Bee));
                wake(hive);
            }"""))
        self.assertEqual([e["made"]["line"] for e in sends], [9, 5])

    def test_an_index_past_an_array_inside_a_struct(self):
        result = run("build/queens", "run", "tests/programs/past_a_field.c")
        self.assertEqual(result.returncode, 2)
        self.assertIn("books[2][0] is out of bounds in main, at past_a_field.c:12", result.stderr)


class Choosing(unittest.TestCase):
    def numbers(self, *options):
        return [e["id"] for e in of_kind("send", trace_program(MEMORY + "retyping.c",
                                                               *options).events)]

    def test_skip_takes_a_slot_a_function_an_object_a_struct_or_a_file(self):
        for names, left in (("use", []), ("Drill_use", [1, 3]), ("Drill", [1, 3]),
                            ("Saw1,Drill2", [2, 3, 5, 6, 7]), ("retyping.c", [])):
            self.assertEqual(self.numbers("--skip", names), left, names)

    def test_only_and_skip_together(self):
        self.assertEqual(self.numbers("--only", "Saw", "--skip", "Saw1"), [3])


class Cache(unittest.TestCase):
    def trace(self, cache):
        return run("build/queens", "trace", MEMORY + "members.c",
                   env={"XDG_CACHE_HOME": str(cache)})

    def test_the_trace_is_the_same_with_a_full_an_empty_or_no_cache(self):
        with tempfile.TemporaryDirectory() as folder:
            first = self.trace(folder)
            kept = {path: path.stat().st_mtime_ns for path in pathlib.Path(folder).rglob("*.o")}
            second, without = self.trace(folder), self.trace("/dev/null")
            self.assertEqual(len(kept), 3)
            self.assertEqual({path: path.stat().st_mtime_ns for path in kept}, kept)
        self.assertIn("after 2 messages", first.stdout)
        for other in second, without:
            self.assertEqual((other.stdout, other.stderr), (first.stdout, ""))
