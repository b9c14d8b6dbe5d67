"""usage: seeds.py FOLDER. Writes the reader's test cases there, for the fuzzer to start from."""
import pathlib
import sys

from notations import GRIDS, LISTS
from test_check import CASES

texts = [write(4, [(1, 0), (3, 1), (0, 2), (2, 3)]) for write in {**GRIDS, **LISTS}.values()]
texts += [case[0] for case in CASES]
for number, text in enumerate(texts):
    encoding = "utf-16" if number % 10 == 0 else "utf-8"
    pathlib.Path(sys.argv[1], f"seed-{number}").write_bytes(text.encode(encoding))
