"""Finds the code and output that the docs quote. A line of three dots stands for any lines."""
import re

from support import ROOT


def pages():
    return [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")),
            *sorted(ROOT.glob("exercises/**/*.md"))]


def blocks(language):
    for page in pages():
        for match in re.finditer(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S):
            yield page.name, match[1]


def exchanges(block, prompt):
    """Splits a transcript into (command, output) pairs."""
    return [part.split("\n", 1) for part in re.split("(?m)^" + re.escape(prompt), block)[1:]]


def line_pattern(line):
    return re.escape(line.rstrip()).replace(r"0x\.\.\.", "0x[0-9a-f]+") + r" *\n"


def pattern(quote):
    return "".join(r"(?:.*\n)*?" if line.strip() == "..." else line_pattern(line)
                   for line in quote.splitlines())
