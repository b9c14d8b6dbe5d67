"""What the grader asks of this exercise, besides behaving as the answer does."""
import re

from mistake import Mistake
from scene import quoted
from workshop import Bench


def output_for(bench: Bench, size: int) -> str:
    status, output = bench.run(str(size))
    memory = re.search(r"SUMMARY: AddressSanitizer: ([\w-]+)", output)
    if status is None:
        raise Mistake(f"At N={size}, the program does not finish in the time allowed.")
    if memory or status < 0:
        line = re.search(rf"{re.escape(bench.file.name)}:\d+", output)
        raise Mistake(
            f"At N={size}, the program crashes" + (f", at {line[0]}." if line else "."),
            {
                "Sent": f"{size} as its argument, and nothing on standard input",
                "Came": f"AddressSanitizer's report: {memory[1]}" if memory else "",
            },
        )
    return output


def check_tour(output: str, size: int) -> None:
    if "no tour" in output.lower():
        raise Mistake(
            f"It says that there is no tour at N={size}, but there is one.",
            advice="When a step runs out of choices, the one before it must try another.",
        )
    rows = [
        [*map(int, line.split())]
        for line in output.splitlines()
        if re.fullmatch(r"[\d\s]*\d\s*", line)
    ]
    if [len(row) for row in rows] != [size] * size:
        raise Mistake(
            f"At N={size}, it should print {size} lines of {size} numbers.",
            {"Came": quoted(output)},
        )
    squares = {
        step: (row, column)
        for row, steps in enumerate(rows, 1)
        for column, step in enumerate(steps, 1)
    }
    for step in range(1, size * size + 1):
        if step not in squares:
            raise Mistake(
                f"A wrong tour at N={size}: no square has step {step}.", {"Came": quoted(output)}
            )
    for step in range(1, size * size):
        here, there = squares[step], squares[step + 1]
        if abs(here[0] - there[0]) * abs(here[1] - there[1]) != 2:
            raise Mistake(
                (
                    f"A wrong tour at N={size}: from step {step} to step {step + 1} is no knight's"
                    " move."
                ),
                {"Came": "row {}, column {}, and then row {}, column {}".format(*here, *there)},
            )


def judge(bench: Bench) -> str:
    bench.build_program()
    check_tour(output_for(bench, 5), 5)
    for size in 3, 4:
        output = output_for(bench, size)
        if "no tour" not in output.lower() or re.search(r"(?m)^\s*\d+\s+\d+", output):
            raise Mistake(
                f"There is no tour at N={size}, but the program does not say so.",
                {"Expected": '"no tour"', "Came": quoted(output)},
            )
    return "The tours are right. Only a person can judge the design: the task has a rubric."
