import itertools
import pathlib
import random
import re
import shutil
import tempfile
import unittest

from notations import GRIDS, LISTS
from support import ROOT, SANITIZED, run

FOUR = "..Q.\nQ...\n...Q\n.Q..\n"
EIGHT = "1 5 8 6 3 7 2 4\n"
FIVE = "".join(f"Queen {n} on {row}\n" for n, row in enumerate([1, 3, 5, 2, 4], 1))
BUDD = "column 1 row 2\ncolumn 2 row 4\ncolumn 3 row 1\ncolumn 4 row 3\n"

# The input, the options, the exit status and a part of what is said.
CASES = [
    ("Enter N: ..Q.\nQ...\n...Q\n.Q..\nTotal: 14,200 in 0.5 s\n", "", 0, "1 board of size 4"),
    ("Solving...\n...\n*** 1 ***\n" + FOUR + "2\n2026-12-25 12:30:45\n", "", 0, "1 board"),
    ("8\n" + EIGHT + "92\n", "", 0, "counting from 1"),
    ("15863724\n16837425\n2\n", "", 0, "2 boards of size 8.*one digit"),
    ("Solution 1: 2413\nNodes visited: 15720\n", "", 0, "1 board of size 4"),
    ("[[1, 3, 0, 2], [2, 0, 3, 1]]", "--complete", 0, "counting from 0.*complete"),
    ("[(0, 1), (1, 3),\n (2, 0), (3, 2)]\n", "", 0, "1 board of size 4"),
    ("Queen 1: row 2\nQueen 2: row 4\nQueen 3: row 1\nQueen 4: row 3\n", "", 0, "pairs"),
    ("2 4 1 3\n" + FOUR + "3 1 4 2\n.Q..\n...Q\nQ...\n..Q.\n", "--complete", 0, "4 boards"),
    ("Q\n\n" + FOUR, "", 0, "size 1 to 4"),
    ("[[0]]\n", "", 0, "size 1"),
    ('[["Q"]]', "", 0, "size 1"),
    ("[0][0][1][0]\n[1][0][0][0]\n[0][0][0][1]\n[0][1][0][0]\n", "", 0, "size 4"),
    ("----\n" + FOUR.replace(".", "-") + "----\n", "", 0, "1 board"),
    ("----\nQ---\n---Q\n-Q--\n" + FOUR.replace(".", "-"), "", 1, "too few queens: 3"),
    (
        "Starting with a queen on (1, 2)\n" + FOUR,
        "--size 4",
        0,
        "1 board.*passed over 1 other line",
    ),
    ("Enter N (4-12): 4\nPositions [row, column]:\n" + FOUR + "25-12-2026\n", "", 0, "1 board"),
    *((f"Enter N: {index} 2 4 1 3\n", "", 0, "1 board of size 4") for index in ("7.", "7)", "#7")),
    ("Solution 5. 2 4 1 3\n", "", 0, "1 board of size 4"),
    ("Enter N: 7. 2 4 3 1\n", "", 1, "diagonal"),
    ("1. 1 3\n2. 2 1\n3. 3 4\n4. 4 2\n", "", 0, "1 board of size 4, as .row, column"),
    ("(0,1) (1,3) (2,0) (3,2)\n" + BUDD, "", 0, "2 boards.*from 0 in one way.*from 1 in the"),
    ("(0,0) (1,2) (2,4) (3,1) (4,3)\n" + FIVE, "", 0, "2 boards"),
    ("[1, 3, 0, 2]\n2 4 1 3\n[2, 0, 3, 1]\n3 1 4 2\n", "--complete", 0, "4 boards"),
    ("1 1 2\n2 2 4\n3 3 1\n4 4 3\n", "", 2, "line 1.*--notation list or --notation pairs"),
    ("1 1 2\n2 2 4\n3 3 1\n4 4 3\n", "--notation pairs", 0, "1 board of size 4"),
    ("1 1 2\n2 2 4\n3 3 3\n4 4 1\n", "", 1, "WRONG"),
    ("v2\n" + FOUR, "", 0, "1 board"),
    ("answer 2 4 1 3\n", "", 0, "1 board"),
    ("Solution 1 2 4 1 3\n", "", 2, "line 1.*--notation"),
    ("1 0 0 1 0\n2 1 0 0 0\n3 0 0 0 1\n4 0 1 0 0\n", "", 0, "1 board of size 4, as a grid"),
    ("Columns: 1 2 3 4\n1 ..Q.\n2 Q...\n3 ...Q\n4 .Q..\n", "", 0, "1 board"),
    ("1 1 1 1\n", "", 1, "share a row"),
    ("Solution 1: 1 2 3 4\n" + FOUR, "", 1, "1 of the 2 boards"),
    (FOUR + "\n1324\n", "", 1, "Board 2"),
    (FOUR + "\n1124\n", "", 2, "line 6"),
    ("Solution 1: 2 4 1 3\nSolution 2: 1\n", "", 2, "line 2"),
    ("[1, 3, 0, 2]\n[None, None, None, None]\n", "", 2, "line 2"),
    ("[1, 3, 0, 2]\n[]\n", "", 2, "line 2"),
    ("Sizes tried 4 5 9\n" + FOUR, "", 2, "line 1.*--notation"),
    ("Sizes tried 4 5 9\n" + FOUR, "--notation grid", 0, "passed over 1 other line"),
    ("1 0 0 0\n", "--notation list", 1, "WRONG"),
    (FOUR, "--notation list", 2, "no board"),
    (FOUR, "--notation morse", 2, "choose chequer, grid"),
    ("..Q.\n[2 4 2\n]\n", "", 2, "line 2: '2 4 2' is not row 2"),
    ("0\n", "", 2, "no board"),
    ("O O X O\nX O O O\nO O O X\nO X O O\n", "", 0, "taking 'X'"),
    (FOUR.replace("Q", "●").replace(".", "□"), "", 0, "taking '●'"),
    ("· · ♛ ·\n♛ · × ·\n· · · ♛\n· ♛ · ·\n", "", 2, "both '·' and '×'"),
    ("··♛·\n♛· é\n", "", 2, "'♛· \\?' is not row 2"),
    ("no solution\n", "--size 3 --complete", 0, "right"),
    ("Solution does not exist\n", "--size 2", 0, "right"),
    ("No solutions.\n", "--size 4", 1, "size 4 has one"),
    ("no solution\n", "", 2, "--size"),
    ("1 2 3 4\n", "", 1, "row 1, column 1 and row 2, column 2 share a diagonal"),
    ("2 4 1 3\n1 2 3 4\n3 1 4 2\n", "", 1, "Board 2, on line 2"),
    ("\n..Q.\nQ...\n...Q\n..Q.\n", "", 1, "line 2.*share a column"),
    ("----\nQ---\n---Q\n-Q--\n", "", 1, "too few queens: 3"),
    ("----\n" * 4 + FOUR.replace(".", "-"), "", 1, "too few queens: 0"),
    (FOUR.replace("..Q.", "Q.Q."), "", 1, "too many queens: 5"),
    ("2 4 1 3\n1 3 0 2\n3 1 4 2\n", "", 1, "line 2.*off the board"),
    ("1 3 -1 2\n", "", 1, "row -1.*off the board"),
    ("2 4 1 4294967299\n", "", 1, "off the board"),
    (EIGHT + "1 6 8 3 7\n", "", 1, "too few queens: 5 for a board of size 8"),
    (FOUR, "--size 5", 1, "size is 4, not 5"),
    ("2 4 1 3\n2 4 1 3\n", "--complete", 1, "repeated, on lines 1 and 2.*Missing.*3 1 4 2"),
    (EIGHT + "1 3 5 2 4\n", "", 2, "line 2.*right for size 5"),
    (EIGHT + "92\n" + EIGHT + "5\n", "", 2, "line 4.*cut off"),
    (EIGHT + "92\n" + EIGHT + "92\n", "", 0, "2 boards"),
    (EIGHT * 3 + "1\n", "", 2, "line 4.*cut off"),
    (EIGHT + "1 6 8 3 x 4 2 5\n", "", 2, "line 2.*looks like part of a board"),
    (BUDD + "column 5 row\n", "", 2, "line 5"),
    (BUDD + "Row: 1, Column:", "", 2, "line 5"),
    (FOUR + "[True, False, False, Fa", "", 2, "line 5"),
    (BUDD + "column 1 row 1\n", "", 2, "line 5"),
    (FOUR + "....\n", "", 2, "line 5.*only 1 down"),
    (FOUR + "\n" + FOUR.replace("\n", " oops\n"), "", 2, "line 6"),
    ("..Q.\nQ...\n\n" + FOUR, "", 2, "line 1.*only 2 down"),
    ("..Q.\nQ..\n...Q\n.Q..\n", "", 2, "line 2.*3 cells"),
    ("..Q.\nQ...\nKilled\n", "", 2, "line 3"),
    ("..Q.\nQ.X.\n...Q\n.Q..\n", "", 2, "both"),
    ("Q\n Q\n  Q\n   Q\n", "", 2, "line 2"),
    ("Q\n ---- ---\n-- Q\n", "", 2, "line"),
    ("Q,,,\n,Q,,\n,,Q,\n,,,Q\n", "", 2, "line 1"),
    ("1 3 5 2 10 12 14 4 13 9 6 15 7 11 8\n", "--complete", 2, "up to size 14"),
    ("", "--complete --size 15", 2, "from 1 to 14, not '15'"),
    ("Solution 1: 2 4 1 3\nSolution 2:\n", "", 2, "line 2.*cut off"),
    ("Solution 1: 2 4 1 3\nSolution 2:\nSolution 3: 3 1 4 2\n", "", 2, "line 2.*cut off"),
    ("Solution 1:\n" + FOUR + "Solution 2:\n", "", 2, "line 6.*cut off"),
    ("Enter N: 4\n" + FOUR + "Enter N: 0\n", "", 0, "1 board"),
    (FOUR + "Solution 1\n" + FOUR + "Solution 2\n", "", 0, "2 boards"),
    ("[1, 3, 0, 2]\n[", "", 2, "line 2"),
    (BUDD + "colu", "", 2, "line 5.*cut off"),
    ("Queen 1: row 2\nQueen 2: row 3\nQueen 3: row 1\nQueen 4: row 4\n", "", 1, "row 2, column 1 "),
    ("Queen 1: row 2, column 1\nQueen 2: row 4, column 2\n", "--size 4", 1, "too few queens: 2"),
    (FOUR + "".join(f"Run {n} took {n * 70} ms\n" for n in range(1, 9)), "", 0, "1 board"),
    (EIGHT + "".join(f"Run {n}: 2 ms\n" for n in range(1, 6)), "", 0, "1 board"),
    (FIVE + "".join(f"Run {n}: 2 ms\n" for n in range(1, 5)), "", 0, "1 board of size 5"),
    (FOUR + "".join(f"Piece {n} on 2\n" for n in range(1, 5)), "", 1, "Board 2"),
    ("[Q1 = 2,\n Q2 = 4,\n Q3 = 1,\n Q4 = 3,\n Q5 = 3].\n", "", 1, "size 5.*share"),
    (FIVE + "Queen 6 could not be placed\n", "", 2, "line 6.*incomplete"),
    ("".join(f"Queen {n} of 4 is in row {row}\n" for n, row in enumerate("2413", 1)), "", 0, "4"),
    ("Enter N: " + FIVE, "", 0, "1 board of size 5"),
    ("Enter N: " + FIVE + "Que", "", 2, "line 6.*cut off"),
    ("Queen 1 on 1\nQueen 2 on 1\nNext\n" + FIVE, "", 2, "line 1.*incomplete"),
    (FIVE.replace(" on ", ": row ") + "Queen 6 has no place\n", "", 2, "line 6.*incomplete"),
    ("Enter N (4-12): 2 4 1 3\n", "", 0, "1 board of size 4"),
    ("Solution 1: 2 1\n4 2\n1 3\n3 4\nSolution 2: 2\nDone\n", "", 2, "line 5"),
    ("1) {1: 2, 2: 4, 3: 1, 4: 3}\n2) {1: ", "", 2, "line 2"),
    ("Board 1: 2 4 1 3\nBoard 2: 3\nDone\n", "", 2, "line 2"),
    ("{1:2,2:4,3:6,4:8,5:10,6:1,7:3,8:5,9:7,10:9} at 12:30\n", "", 0, "size 10"),
    ("[[(2,1),(4,2),(1,3),(3,4)],[(3,1),(1,2),(4,3),(2,4)]]", "--complete", 0, "2 boards"),
    ("(4,2) (2,1) (1,3) (3,4)\n(1,2) (3,1) (4,3) (2,4)\n", "--complete", 0, "2 boards"),
    ("[(2,1), (4,2),\n (1,3), (3,4)]\n", "", 0, "1 board"),
    ("4 2\n2 1\n1 3\n3 4\n\n1 2\n3 1\n4 3\n2 4\n", "--complete", 0, "2 boards"),
    (BUDD.replace("\n", "\n\n"), "", 0, "1 board"),
    ("1->2\n2->4\n3->1\n4->3\n", "", 0, "1 board"),
    ("2;4;1;3\nTotal: 14,772,512\n", "", 0, "1 board"),
    (FOUR + "12345678901\n", "", 0, "1 board"),
    ("1 ..Q.\n2 Q...\n3 ...Q\n4 .Q..\n  1 2 3 4\n", "", 0, "1 board"),
    ("1 ..Q.\n2 Q...\n4 ...Q\n5 .Q..\n", "", 2, "line 3.*not row 3"),
    (FOUR.replace(".", "|___").replace("Q", "|_Q_"), "", 0, "1 board"),
    (". . Q1 .\nQ2 . . .\n. . . Q3\n. Q4 . .\n", "", 0, "1 board"),
    ("| | |Q| |\n|---|---|---|---|\n|Q| | | |\n| | | |Q|\n| |Q| | |\n", "", 0, "1 board"),
    ("X O X O\nO X O X\n" * 2, "", 2, "either of two symbols"),
    ("Enter N: Solution 1:\n" + FOUR + "Solution 2:\n", "", 2, "line 6.*cut off"),
    ("How many? Solution 1: 2 4 1 3\nSolution 2:\n", "", 2, "line 2.*cut off"),
    ("Solution 1 of 2\n2 4 1 3\nSolution 2 of 2\n3 1 4 2\n", "--complete", 0, "2 boards"),
    ("1st queen: 2\n2nd queen: 4\n3rd queen: 1\n4th queen: 3\n", "", 0, "1 board of size 4"),
    ("q = [1, 3, 5, 2, 4", "", 2, "line 1"),
    ("92\n", "", 2, "no board"),
    ("", "", 2, "no board"),
]


def is_solution(size, queens):
    return (
        len(queens) == size
        and all(0 <= line < size for queen in queens for line in queen)
        and not any(
            r == s or c == d or abs(r - s) == abs(c - d)
            for (r, c), (s, d) in itertools.combinations(queens, 2)
        )
    )


def solve(*options):
    return run("build/queens", "solve", *options).stdout


class Check(unittest.TestCase):
    def statuses(self, inputs, *options):
        """Checks many files in one run, and returns the exit status that each one earns."""
        folder = pathlib.Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        for number, content in enumerate(inputs):
            (folder / str(number)).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        result = run(ROOT / "build/queens", "check", *options, *range(len(inputs)), cwd=folder)
        verdicts = re.findall(
            r"(?m)^(?:queens: )?(\d+): (right|WRONG|cannot)", result.stdout + result.stderr
        )
        self.assertEqual(sorted(int(number) for number, _ in verdicts), list(range(len(inputs))))
        statuses = [
            ["right", "WRONG", "cannot"].index(word)
            for _, word in sorted(verdicts, key=lambda verdict: int(verdict[0]))
        ]
        self.assertEqual(result.returncode, max(statuses))
        self.counts = dict(re.findall(r"(?m)^(\d+): read (\d+) board", result.stdout))
        return statuses

    def test_cases(self):
        for text, options, status, part in CASES:
            with self.subTest(text=text):
                result = run("build/queens", "check", *options.split(), stdin=text, merge=True)
                self.assertEqual(result.returncode, status, result.stdout)
                self.assertRegex(result.stdout, f"(?s){part}")

    def test_every_engines_output_in_every_format_passes(self):
        for size in 1, 2, 3, 4, 6, 10:
            outputs = [
                solve(size, "--all", "--engine", engine, "--format", form)
                for engine in ("sentinel", "null", "backtrack", "bitmask")
                for form in ("board", "grid", "list", "budd")
            ]
            self.assertEqual(self.statuses(outputs, "--complete", "--size", size), [0] * 16)

    def random_board(self, chance, solutions, is_grid):
        size = len(solutions[0])
        queens = [(row - 1, column) for column, row in enumerate(chance.choice(solutions))]
        change, at = chance.randrange(12), chance.randrange(size)
        if change == 0:
            queens[at] = (chance.randrange(size + (not is_grid)), at)
        elif change == 1:
            queens = list(zip(chance.sample(range(size), size), range(size)))
        elif change == 2 and is_grid:
            del queens[at]
        elif change == 3 and is_grid:
            queens = sorted({*queens, (chance.randrange(size), at)})
        return queens

    def test_random_boards_in_every_notation_get_an_independent_verdict(self):
        chance = random.Random(8)
        known = [
            [
                list(map(int, line.split()))
                for line in solve(size, "--limit", 40, "--format", "list").splitlines()
            ]
            for size in (4, 5, 6, 8, 11)
        ]
        samples = []
        for (name, write), _ in itertools.product({**GRIDS, **LISTS}.items(), range(40)):
            solutions = chance.choice(known)
            size = len(solutions[0])
            boards = [
                self.random_board(chance, solutions, name in GRIDS)
                for _ in range(chance.randint(1, 3))
            ]
            gap = chance.choice(
                [
                    "",
                    "\n",
                    "\nSolution {}:\n",
                    "=" * 20 + "\n",
                    "--- #{} ---\n",
                    "{}-\n",
                    "#{}\n",
                    "{}.\n",
                ]
            )
            text = (
                chance.choice(["", f"Enter the number of queens: {size}\n"])
                + "".join(gap.format(i + 1) + write(size, q) for i, q in enumerate(boards))
                + chance.choice(["", "Found 3 solutions in 0.02 s\n"])
            )
            samples.append((name, text, len(boards), all(is_solution(size, q) for q in boards)))
        statuses = self.statuses([text for _, text, _, _ in samples])
        # An empty row can look like a rule, so there a wrong board may be refused instead.
        misread = {
            name: (status, text)
            for number, (status, (name, text, count, right)) in enumerate(zip(statuses, samples))
            if (status, self.counts.get(str(number))) != (int(not right), str(count))
            and not (status == 2 and not right and re.search(r"(?m)^([-_*] ?){4,}$", text))
        }
        self.assertEqual(
            list(misread),
            [],
            "".join(f"\n{name}: exit {status}\n{text}" for name, (status, text) in misread.items()),
        )

    def test_a_damaged_wrong_board_is_never_skipped(self):
        """Whatever is added to one line of a wrong board, the right board beside it cannot pass."""
        chance = random.Random(4)
        right = [(row - 1, column) for column, row in enumerate([1, 5, 8, 6, 3, 7, 2, 4])]
        wrong = [(row - 1, column) for column, row in enumerate([1, 5, 8, 6, 3, 7, 4, 2])]
        texts = []
        for write, _ in itertools.product({**GRIDS, **LISTS}.values(), range(30)):
            board = write(8, wrong)
            at = chance.randrange(len(board))
            damaged = board[:at] + chance.choice(["?", "\0", " error ", "é", "%"]) + board[at:]
            texts.append("\n".join(chance.sample([write(8, right), damaged], 2)))
        self.assertEqual(
            [text for text, status in zip(texts, self.statuses(texts)) if status == 0][:5], []
        )

    def test_right_output_never_passes_once_one_board_is_spoiled(self):
        chance = random.Random(16)
        writers = list({**GRIDS, **LISTS}.values())
        for size in 4, 6, 8:
            solutions = [
                [(int(row) - 1, column) for column, row in enumerate(line.split())]
                for line in solve(size, "--limit", 9, "--format", "list").splitlines()
            ]
            texts = []
            for write, _ in itertools.product(writers, range(12)):
                boards = [
                    write(size, chance.choice(solutions)) for _ in range(chance.randint(1, 3))
                ]
                wrong, at = list(chance.choice(solutions)), chance.randrange(size)
                wrong[at] = ((wrong[at][0] + chance.randrange(1, size)) % size, at)
                extra = chance.choice([write, chance.choice(writers)])(size, wrong)
                lines = extra.splitlines(keepends=True)
                cut = chance.randrange(len(extra) // 2, len(extra))
                if chance.random() < 0.3:
                    extra = extra[:cut] + "\n"
                elif chance.random() < 0.3 and len(lines) > 1:
                    del lines[chance.randrange(len(lines))]
                    extra = "".join(lines)
                boards.insert(chance.randint(0, len(boards)), extra)
                texts.append(chance.choice(["\n", "\nNext:\n", "=" * 20 + "\n"]).join(boards))
            passed = [
                text
                for text, status in zip(texts, self.statuses(texts, "--size", size))
                if status == 0
            ]
            self.assertEqual(passed, [], "\n/////\n".join(passed[:6]))

    def test_a_prompt_on_the_first_line_changes_no_verdict(self):
        writers = {**GRIDS, **LISTS}
        for name in "spaces", "numbered list", "indexed", "named rows":  # these need a line's start
            del writers[name]
        for prompt, (row, status) in itertools.product(["Size: ", "N? "], [(1, 0), (3, 1)]):
            board = [(row, 0), (3, 1), (0, 2), (2, 3)]
            statuses = self.statuses([prompt + write(4, board) for write in writers.values()])
            self.assertEqual(dict(zip(writers, statuses)), dict.fromkeys(writers, status))

    def test_two_numbers_with_the_same_words_round_them(self):
        right = [1, 3, 6, 8, 10, 5, 9, 2, 4, 7]
        forms = ["Piece {} stands on {}", "y[{}] = {}", "{} -> {}", "x{}={}", "Dame {}: Feld {}.",
                 "queen({}) is in file {} now", "(define q{} {})", "R{}C{}", "queen({},{})."]
        for form, first in itertools.product(forms, (0, 1)):
            board, wrong = (
                "".join(form.format(at + first, row - 1 + first) + "\n"
                        for at, row in enumerate(rows))
                for rows in (right, right[1::-1] + right[2:])
            )
            with self.subTest(board=board):
                texts = [board, board + board, board + "\n" + wrong, wrong]
                self.assertEqual(self.statuses(texts), [0, 0, 1, 1])
                cut = [board + board[:end] for end in range(4, board.rindex("\n", 0, -1), 3)]
                self.assertNotIn(0, self.statuses(cut))

    @unittest.skipIf(SANITIZED, "a sanitizer has memory of its own")
    def test_memory_stays_within_four_times_the_input(self):
        rows = [*range(2, 300001, 2), *range(1, 300000, 2)]
        wide = [*range(2, 1001, 2), *range(1, 1000, 2)]
        texts = [
            *(board * (2_000_000 // len(board)) for board in (EIGHT, FOUR.replace("Q", "♛"), BUDD)),
            " ".join(map(str, rows)),
            str(list(enumerate(rows, 1))),
            "".join(". " * (row - 1) + "Q" + " ." * (1000 - row) + "\n" for row in wide),
            "so it goes on " * 150_000 + "\n" + FOUR,
        ]
        packed = ["1 " * 1_000_000, ("Q" * 1500 + "\n") * 1500, "a1\n" * 700_000]
        for text in texts + packed:
            kilobytes = 6000 + 4 * len(text) // 1024
            limited = f"ulimit -d {kilobytes + 65536}; exec build/queens check"  # and its buffer
            result = run("sh", "-c", limited, stdin=text)
            self.assertEqual((result.returncode, result.stderr), (text in packed, ""))

    def test_a_fault_is_found_however_many_queens_come_before_it(self):
        for size in 10000, 40000, 100000:
            rows = [*range(1, size, 2), *range(0, size, 2)]
            lists = rows, rows[:-1] + [1], rows + [1] * size
            texts = [" ".join(map(str, each)) for each in lists]
            self.assertEqual(self.statuses(texts), [0, 1, 1])

    def test_files_as_other_systems_save_them(self):
        queens = [(1, 0), (3, 1), (0, 2), (2, 3)]
        savings = [
            lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
            lambda text: text.replace("\n", "\r").encode(),
            lambda text: text.replace("\n", "\r\n").encode("utf-16"),
            lambda text: ("\ufeff" + text).encode("utf-16-be"),
            lambda text: ("Lösung\n" + text).encode("utf-16-le"),
            lambda text: text.replace(" ", "\u00a0").rstrip("\n").encode(),
        ]
        for save in savings:
            for board, status in (queens, 0), ([(3, 0), *queens[1:]], 1):
                files = [save(write(4, board)) for write in {**GRIDS, **LISTS}.values()]
                self.assertEqual(self.statuses(files), [status] * len(files))

    def test_a_hundred_thousand_queens(self):
        rows = [*range(2, 100001, 2), *range(1, 100000, 2)]
        texts = [" ".join(map(str, rows)), str(rows[1:] + rows[:1])]
        self.assertEqual(self.statuses(texts), [0, 1])

    def test_the_limit_on_input(self):
        result = run("sh", "-c", "yes 2 4 1 3 | build/queens check")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("64 MiB", result.stderr)

    def test_control_characters_never_reach_the_terminal(self):
        result = run(
            "build/queens",
            "check",
            "-",
            "no\033[2J\x9bfile",
            "src",
            stdin="..Q.\n\033]0;x\a\x9b\b\u202e\n",
            merge=True,
        )
        self.assertEqual(result.stdout.count("cannot be read"), 3)
        self.assertRegex(result.stdout, r"\A[ -~\n]*\Z")
