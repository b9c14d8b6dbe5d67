import collections
import json
import re
import unittest

from support import IDIOMS, SANITIZED, events, make, of_kind, run

# findSolution, advance and canAttack to queens; to the sentinel; total; depth; null tests
REFERENCE = {
    "1": (1, 0, 0, 1, 2, 2, 1),
    "2": (6, 6, 4, 3, 19, 10, 9),
    "3": (18, 18, 22, 11, 69, 19, 38),
    "4": (26, 22, 68, 26, 142, 23, 98),
    "8": (876, 868, 6090, 876, 8710, 259, 7071),
    "4 --all": (60, 60, 136, 48, 304, 31, 198),
    "8 --all": (15720, 15720, 112299, 15596, 159335, 280, 129859),
}


class Events(unittest.TestCase):
    def test_counts_and_depths_are_the_reference_figures(self):
        for options, figures in REFERENCE.items():
            sends = [e for e in of_kind("send", events(options)) if e["message"] != "print"]
            count = collections.Counter(
                "end" if e["to"] == "sentinel" else e["message"] for e in sends
            )
            self.assertEqual(
                (
                    count["findSolution"],
                    count["advance"],
                    count["canAttack"],
                    count["end"],
                    len(sends),
                    max(e["depth"] for e in sends),
                ),
                figures[:6],
            )

    def test_compare_prints_the_reference_figures(self):
        for options, (find, advance, attack, end, total, depth, tests) in REFERENCE.items():
            text = run("build/queens", "compare", *options.split()).stdout
            rows = [
                (int(left), int(right))
                for left, right in re.findall(r"(?m)  (\d+)  +(\d+)$", text.replace(",", ""))
            ]
            self.assertEqual(
                rows[:6],
                [
                    (find, find),
                    (advance, advance),
                    (attack, attack),
                    (end, 0),
                    (total, total - end),
                    (0, tests),
                ],
            )
            self.assertEqual((rows[6][0], rows[7]), (depth, (find, find)))
            self.assertIn("both variants find", text)

    def test_the_format(self):
        found = events("4")
        self.assertEqual(
            found[:4] + found[-1:],
            [
                {"event": "start", "schema": 1, "engine": "sentinel", "size": 4},
                {
                    "event": "send",
                    "id": 1,
                    "depth": 1,
                    "from": "main",
                    "to": "Q1",
                    "class": "Queen",
                    "message": "findSolution",
                    "method": "Queen_findSolution",
                },
                {
                    "event": "send",
                    "id": 2,
                    "depth": 2,
                    "from": "Q1",
                    "to": "sentinel",
                    "class": "Sentinel",
                    "message": "canAttack",
                    "method": "Sentinel_canAttack",
                    "row": 1,
                    "column": 1,
                },
                {"event": "return", "id": 2, "result": False},
                {"event": "end", "messages": 147, "solutions": 1},
            ],
        )

    def test_every_send_has_its_return_and_the_moves_lead_to_each_solution(self):
        for options in "3", "6", "6 --all", "6 --all --engine null":
            stack, sent, rows = [{"to": "main"}], 0, collections.defaultdict(lambda: 1)
            for event in events(options):
                if event["event"] == "send":
                    sent += 1
                    self.assertEqual(
                        (event["id"], event["depth"], event["from"]),
                        (sent, len(stack), stack[-1]["to"]),
                    )
                    stack.append(event)
                elif event["event"] == "return":
                    self.assertEqual(event["id"], stack.pop()["id"])
                elif event["event"] == "move":
                    rows[event["queen"]] = event["row"]
                elif event["event"] == "solution":
                    self.assertEqual(event["rows"], [rows[f"Q{c}"] for c in range(1, 7)])
            self.assertEqual((len(stack), event["messages"]), (1, sent))

    def test_a_traced_run_finds_what_a_plain_build_finds(self):
        for engine, options in ("sentinel", []), ("null", ["--null"]):
            plain = run("build/eight-queens", "6", *options).stdout
            traced = [e["rows"] for e in of_kind("solution", events(f"6 --all --engine {engine}"))]
            self.assertEqual(traced[0], list(map(int, re.findall(r"row (\d)", plain))))
            unwatched = run("build/queens", "count", "6", "--engine", engine).stdout
            self.assertEqual(len(traced), int(unwatched))
        plain = run(*"build/queens solve 6 --all --engine backtrack --format list".split()).stdout
        self.assertEqual(
            [e["rows"] for e in of_kind("solution", events("6 --all --engine backtrack"))],
            [list(map(int, row.split())) for row in plain.splitlines()],
        )

    def test_every_idiom_traces_as_its_plain_program_runs(self):
        for file in IDIOMS:
            with self.subTest(file):
                plain = run(make("class", f"CLASS={file}").stdout.strip(), "5").stdout
                traced = [e["rows"] for e in of_kind("solution", events("5", file))]
                self.assertEqual(traced, [list(map(int, re.findall(r"row (\d)", plain)))])

    def test_the_class_and_the_method_are_those_of_the_moment(self):
        sends = of_kind("send", events("4", "tests/classes/swaps.c"))
        self.assertEqual(
            [(e["class"], e["method"]) for e in sends if e["message"] == "advance"][:2],
            [("Pawn", "Pawn_advance"), ("Rook", "Queen_advance")],
        )
        self.assertEqual((sends[0]["to"], sends[0]["message"]), ("Q1", "canAttack"))

    def test_a_message_to_an_inner_object_is_marked(self):
        found = events("2", "tests/classes/wraps.c")
        self.assertEqual(
            (found[0]["engine"], found[2]["to"], found[2]["to_inner"]), ("null", "Q1", True)
        )
        self.assertIn("Q2' -> Q2': advance", make("trace", "CLASS=tests/classes/wraps.c").stdout)

    def test_an_added_slot_has_a_number_of_its_own(self):
        found = events("4", "tests/classes/extends.c")
        at = found.index(of_kind("call", found)[0])
        send, call, answer, helper = found[at - 1:at + 3]
        self.assertEqual(send["id"], 4)
        self.assertEqual(
            [call[key] for key in ("id", "from", "to", "class", "struct", "message", "method")],
            ["4.1", "Q1", "Q1", "Tower", "Tall", "reach", "Tower_reach"],
        )
        self.assertEqual((call["fields"]["height"], call["arguments"]["scale"]), (10, 0.5))
        self.assertEqual((answer["id"], answer["result"]), ("4.1", {"rows": [0.5, 0, 0, 0]}))
        self.assertEqual((helper["id"], "to" in helper), ("4.2", False))
        only = events("4 --only reach", "tests/classes/extends.c")
        self.assertEqual({e["message"] for e in only if "message" in e}, {"reach"})

    def test_a_method_from_another_table_is_pointed_out(self):
        self.assertIn(
            "Suspect_canAttack runs on sentinel, whose own table has Sentinel_canAttack there",
            make("trace", "CLASS=exercises/bug-hunt-2/bug-hunt-2.c").stdout,
        )

    def test_longjmp_closes_the_messages_that_it_leaves(self):
        stack, jumped = [{"to": "main"}], 0
        for event in events("4", "tests/classes/jumps.c"):
            if event["event"] == "send":
                self.assertEqual((event["depth"], event["from"]), (len(stack), stack[-1]["to"]))
                if event["message"] == "advance" and stack[-1]["message"] == "findSolution":
                    self.assertEqual(event["from"], event["to"])
                stack.append(event)
            elif event["event"] == "return":
                self.assertEqual(event["id"], stack.pop()["id"])
                jumped += event.get("jumped", False)
        self.assertEqual(len(stack), 1)
        self.assertGreater(jumped, 0)

    def test_only_and_limit_keep_the_numbers(self):
        whole = of_kind("send", events("5"))
        self.assertEqual(
            of_kind("send", events("5 --only advance,print")),
            [e for e in whole if e["message"] in ("advance", "print")],
        )
        self.assertEqual(
            of_kind("send", events("5 --only advance --limit 3")),
            [e for e in whole if e["message"] == "advance"][:3],
        )
        cut = events("5 --limit 7")
        self.assertEqual(of_kind("send", cut), whole[:7])
        self.assertEqual(
            cut[-1], {"event": "end", "messages": 7, "solutions": 0, "truncated": True}
        )
        self.assertNotIn("truncated", events("4 --limit 147")[-1])

    def test_the_dry_run_names_a_real_attacker(self):
        self.assertEqual(len(of_kind("try", events("4 --engine backtrack"))), 26)
        self.assertEqual(events("4 --engine backtrack --limit 5")[-1]["tries"], 5)
        placed = set()
        for event in events("6 --all --engine backtrack"):
            square = event.get("row"), event.get("column")
            if event["event"] in ("place", "remove"):
                self.assertEqual(square in placed, event["event"] == "remove")
                placed ^= {square}
            elif event["event"] == "try":
                attackers = [
                    {"row": r, "column": c}
                    for r, c in placed
                    if abs(c - square[1]) in (0, square[0] - r)
                ]
                self.assertEqual(event["safe"], not attackers)
                self.assertIn(event.get("attacker"), attackers or [None])

    def test_a_stray_printf_stays_out_of_the_json(self):
        result = make(
            "trace",
            "CLASS=tests/classes/faulty.c",
            "ARGS=--format jsonl",
            env={"FAULT": "chatters"},
        )
        found = [json.loads(line) for line in result.stdout.splitlines()]
        self.assertEqual(found[1], {"event": "output", "text": "hello\n"})
        self.assertEqual((found[2]["class"], found[-1]["messages"]), ("Faulty", 147))
        self.assertIn("hello", result.stderr)

    @unittest.skipIf(SANITIZED, "the sanitizers change the use of memory")
    def test_a_long_trace_needs_under_20_mb(self):
        result = run("sh", "-c", "ulimit -v 19000; build/queens trace 16 --format jsonl | tail -1")
        self.assertEqual(json.loads(result.stdout)["solutions"], 1)


class Lanes(unittest.TestCase):
    def test_four_queens_fit_a_projector(self):
        lines = run("build/queens", "trace").stdout.splitlines()
        self.assertLessEqual(max(map(len, lines)), 80)
        self.assertLessEqual(len(lines), 155)

    def test_unfold_shows_each_call_to_super_with_no_number(self):
        def supers(options):
            text = make("trace", "N=1", f"ARGS={options}", "CLASS=exercises/solutions/history.c")
            return re.findall(r"(?m)^ .* Q1 calls super: (\w+)", text.stdout)

        self.assertEqual(supers("--unfold"), ["Queen_findSolution", "Named_print", "Named_destroy"])
        self.assertEqual(supers("--unfold --only print"), ["Named_print"])
        self.assertEqual(supers(""), [])

    def test_folding_loses_no_message_answer_or_move(self):
        for options, file in [
            ("5", ""),
            ("4 --all --engine null", ""),
            ("4 --unfold", ""),
            ("4 --limit 18", ""),
            ("5", "tests/classes/wrong_vtable.c"),
        ]:
            text = make("trace", f"ARGS={options}", f"CLASS={file}").stdout
            found = events(options, file)
            sends = {e["id"]: e for e in of_kind("send", found)}
            numbers, answers = [], {}
            for first, last, rest in re.findall(r"(?m)^#(\d+)-?(\d*) (.*)", text):
                run_of = range(int(first), int(last or first) + 1)
                numbers += run_of
                for attacker in re.findall(r": (.*) attacks", rest):
                    self.assertIn(attacker, ("no one", sends[run_of[-1]]["to"]))
                    answers.update(dict.fromkeys(run_of, attacker != "no one"))
            for result, ids in re.findall(r"answers (\w+) to (.*)", text):
                answers.update({int(n): result == "true" for n in re.findall(r"\d+", ids)})
            self.assertEqual(numbers, list(sends))
            self.assertEqual(
                answers,
                {e["id"]: e["result"] for e in of_kind("return", found) if e["result"] is not None},
            )
            self.assertEqual(
                [int(row) for row in re.findall(r"moves to row (\d+)", text)],
                [e["row"] for e in of_kind("move", found)],
            )
