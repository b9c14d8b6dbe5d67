"""Every class in the project, against a plain build of it and against the released trace.

released_sends.txt has the SHA-256 of each class's `send` events at N=4 and at N=5 with --all, as
`digest` makes it, from a build of commit 1c0b526. Programs rely on those events, so a line there
changes only when its class does. The line for bug-hunt-2 is from this tracer: that build missed
messages there, from #15 on, which its own debugger commands counted.
"""
import hashlib
import json
import pathlib
import re
import unittest

from support import ROOT, make, of_kind, run

RELEASED = dict(
    line.split()[::-1]
    for line in pathlib.Path(__file__).with_name("released_sends.txt").read_text().splitlines()
)
CLASSES = [
    str(path.relative_to(ROOT))
    for pattern in ("exercises/*/*.c", "docs/examples/*.c", "tests/classes/*.c")
    for path in sorted(ROOT.glob(pattern))
    if re.search(r"(?m)^Queen \*make_queen", path.read_text()) and path.name != "demands.c"
]


def traced(file, options, **keywords):
    result = make("trace", f"CLASS={file}", f"ARGS={options} --format jsonl", **keywords)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()]


def digest(runs):
    sends = [of_kind("send", events) for _, events in runs]
    return hashlib.sha256(json.dumps(sends, sort_keys=True).encode()).hexdigest()[:32]


class Classes(unittest.TestCase):
    def test_each_sends_what_it_sent_and_finds_what_it_finds_unwatched(self):
        self.assertLessEqual(set(RELEASED), set(CLASSES))
        for file in CLASSES:
            with self.subTest(file):
                first, every = runs = [traced(file, "4"), traced(file, "5 --all")]
                if file in RELEASED:
                    self.assertEqual(digest(runs), RELEASED[file])
                if first[0] == every[0] == 0:
                    self.assert_as_plain(file, every[1][-1]["solutions"])

    def assert_as_plain(self, file, solutions):
        program = make("class", f"CLASS={file}").stdout.strip()
        self.assertEqual(make("run", f"CLASS={file}", "N=4", "ARGS=--format budd").stdout,
                         run(program, "4").stdout)
        self.assertEqual(run(program, "5", "--all").stdout,
                         f"solutions: {solutions}\n" if solutions else "no solution\n")

    def test_another_thread_is_not_heard(self):
        result = make("run", "CLASS=tests/classes/busy.c", "N=9", "ARGS=--all --format list")
        self.assertEqual((len(result.stdout.splitlines()), result.stderr), (352, ""))
        self.assertEqual(traced("tests/classes/busy.c", "8"), traced("", "8"))

    def test_a_name_beyond_ascii_is_shown_as_it_is_written(self):
        methods = {event.get("method") for event in traced("tests/classes/in_parts", "4")[1]}
        self.assertIn("Rook_schlägt", methods)
