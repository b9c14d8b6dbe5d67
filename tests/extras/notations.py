"""Prints boards as solvers do. A board is a size and a list of (row, column) from 0."""
import json


def cells(size, queens, queen="Q", empty="."):
    return [
        [queen if (row, column) in queens else empty for column in range(size)]
        for row in range(size)
    ]


def grid(queen, empty, gap, left="", right="\n"):
    return lambda n, q: "".join(left + gap.join(row) + right for row in cells(n, q, queen, empty))


def ruled(queen, empty, bar, rule):
    def write(n, q):
        line = rule(n) + "\n"
        return line + "".join(
            bar + "".join(f" {cell} {bar}" for cell in row) + "\n" + line
            for row in cells(n, q, queen, empty)
        )

    return write


def numbered(queen, empty, first, label):
    def write(n, q):
        return (
            "    "
            + "".join(f"{c + first:3}" for c in range(n))
            + "\n"
            + "".join(
                label.format(r + first) + "".join(f"{cell:>3}" for cell in row) + "\n"
                for r, row in enumerate(cells(n, q, queen, empty))
            )
        )

    return write


def chess(n, q):
    files = "   " + " ".join(chr(97 + c) for c in range(n)) + "\n"
    return (
        files
        + "".join(f"{n - r:2} {' '.join(row)} {n - r}\n" for r, row in enumerate(cells(n, q)))
        + files
    )


def chequered(n, q):
    return "".join(
        "".join("♕" if (r, c) in q else "⬜⬛"[(r + c) % 2] for c in range(n)) + "\n"
        for r in range(n)
    )


def strings(n, q):
    return ["".join(row) for row in cells(n, q)]


def each(form, first, gap="", left="", right=""):
    return (
        lambda n, q: left
        + gap.join(form.format(row=r + first, column=c + first, file=chr(97 + c)) for r, c in q)
        + right
    )


GRIDS = {
    "tight": grid("Q", ".", ""),
    "tight dashes": grid("Q", "-", ""),
    "tight stars": grid("q", "*", ""),
    "spaced": grid("Q", "_", " ", " ", " \n"),
    "double spaced": grid("Q", "-", " ", right="\n\n"),
    "tabs": grid("Q", "x", "\t"),
    "commas": grid("Q", ".", ","),
    "crosses": grid("X", "O", " "),
    "hashes": grid("#", ".", ""),
    "ones and dots": grid("1", ".", " "),
    "zeros": grid("Q", "0", " "),
    "symbols": grid("♛", "·", " "),
    "colours": grid("\033[1;31mQ\033[0m", ".", " "),
    "bars": grid("Q", "_", "|", "|", "|\n"),
    "framed": grid("Q", ".", " ", "| ", " |\n"),
    "brackets": grid("[Q]", "[ ]", ""),
    "matrix": grid("1", "0", " "),
    "tight matrix": grid("1", "0", ""),
    "python rows": grid("1", "0", ", ", "[", "]\n"),
    "numpy": grid("1.", "0.", " ", " [", "]\n"),
    "floats": grid("1.0", "0.0", ","),
    "booleans": grid("True", "False", ", ", "[", "]\n"),
    "quoted cells": grid("'Q'", "'.'", ", ", "[", "]\n"),
    "boxed": ruled("Q", " ", "|", lambda n: "+---" * n + "+"),
    "underlined": ruled("Q", " ", "|", lambda n: "-" * (4 * n + 1)),
    "box drawing": ruled("♕", " ", "│", lambda n: "├" + "┼".join(["───"] * n) + "┤"),
    "numbered": numbered("Q", ".", 1, "{:4}"),
    "numbered matrix": numbered("1", "0", 0, "{:4}"),
    "barred matrix": numbered("1", "0", 1, "{:2} |"),
    "named rows": numbered("Q", "-", 0, "Row {}:"),
    "chess": chess,
    "chequered": chequered,
    "spaces": lambda n, q: "".join(
        "".join("Q" if (r, c) in q else ". "[(r + c) % 2] for c in range(n)) + "\n"
        for r in range(n)
    ),
    "shaded": lambda n, q: "".join(
        "".join("| Q " if (r, c) in q else ("|###", "|   ")[(r + c) % 2] for c in range(n)) + "|\n"
        for r in range(n)
    ),
    "leetcode": lambda n, q: json.dumps([strings(n, q)]) + "\n",
    "pretty json": lambda n, q: json.dumps(strings(n, q), indent=2) + "\n",
    "java": lambda n, q: "[" + ", ".join(strings(n, q)) + "]\n",
    "nested matrix": lambda n, q: str(cells(n, q, 1, 0)) + "\n",
}

# These need one queen in each column, in order.
LISTS = {
    "list": each("{row}", 1, " ", right="\n"),
    "list from 0": each("{row}", 0, ", ", "[", "]\n"),
    "tuple": each("{row}", 0, ",", "Solution: (", ")\n"),
    "labelled list": each("{row}", 1, " ", "Solution 7: ", "\n"),
    "numbered list": each("{row}", 1, " ", "7. ", "\n"),
    "sentence": each("{row}", 1, ", ", "The answer is ", ".\n"),
    "tall list": each("  {row}", 1, ",\n", "[\n", "\n]\n"),
    "hyphens": each("{row}", 1, "-", right="\n"),
    "indexed": each("{row}", 1, " ", "7\t", "\n"),
    "dict": each("{column}: {row}", 1, ", ", "{", "}\n"),
    "json": each('  "{column}": {row}', 0, ",\n", "{\n", "\n}\n"),
    "pairs": each("({row}, {column})", 0, ", ", "[", "]\n"),
    "loose pairs": each("({row},{column})", 1, " ", right="\n"),
    "bare pairs": each("{row} {column}\n", 1),
    "queen at": each("Queen {column} at ({row}, {column})\n", 1),
    "budd": each("column {column} row {row}\n", 1),
    "slides": each("Row: {row}, Column: {column}\n", 0),
    "squares": each("{file}{row}", 1, " ", right="\n"),
    "tall squares": each("{file}{row}\n", 1),
}
