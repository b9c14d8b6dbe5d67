"""The checks of shapes, in the order of the task's steps."""
import itertools
import math
from collections.abc import Sequence

from demanding import Mistake, Program, Run, program_check, quoted, where

ADVICE = "The loop must not ask what each shape is. Send a message, and let her table choose."

Shape = tuple[str, float, float]

TWO: list[Shape] = [
    ("circle", 1, 0),
    ("rectangle", 2, 3),
    ("circle", 2.5, 0),
    ("rectangle", 1.5, 7),
]
THREE: list[Shape] = [("triangle", 3, 5), *TWO, ("triangle", 1.5, 2)]


def measures(kind: str, first: float, second: float) -> tuple[float, float]:
    if kind == "circle":
        return math.pi * first**2, 2 * math.pi * first
    if kind == "rectangle":
        return first * second, 2 * (first + second)
    return first * second / 2, first + second + math.hypot(first, second)


def run_with(program: Program, shapes: Sequence[Shape]) -> Run:
    return program.run(*(word for shape in shapes for word in shape if word))


def expect_areas(program: Program, shapes: Sequence[Shape]) -> None:
    areas = [measures(*shape)[0] for shape in shapes]
    wanted = [(shape[0], area) for shape, area in zip(shapes, areas)] + [("total area", sum(areas))]
    every = run_with(program, shapes).output.splitlines()
    labels = ("circle", "rectangle", "triangle", "total")  # any other line is for debugging
    lines = [line for line in every if line.lower().startswith(labels)] or every
    for (label, area), line in zip(wanted, itertools.chain(lines, itertools.repeat(""))):
        if line.rstrip() == f"{label} {area:.2f}":
            continue
        is_labelled = line.rpartition(" ")[0] == label
        what = label if label == "total area" else f"area of a {label}"
        raise Mistake(
            f"The {what} is wrong."
            if is_labelled
            else f"The line for the {what} is not as the task shows it.",
            {
                "Expected": quoted(f"{label} {area:.2f}"),
                "Came": quoted(line) if line else "no line",
            },
        )


def slots_that_reach(done: Run, classes: int) -> set[str]:
    """Those that one line sends to so many classes, each with a method of its own."""
    reached: dict[tuple[int, str], set[str]] = {}
    for call in done.facts.mine("call"):
        if call["by"] == "name" and "own" in call and "method" not in call:
            raise Mistake(
                f"{call['callee']} is called by name{where(call)}.", advice=ADVICE, code="by-name"
            )
        if call["by"] == "pointer" and "own" in call:
            if "table" not in call:
                raise Mistake(
                    f"Each shape holds a function of her own, which is called{where(call)}.",
                    advice="Put the slots in one table for each class, and point her at that.",
                )
            reached.setdefault((call["place"]["line"], call["slot"]), set()).add(call["callee"])
    return {slot for (_, slot), methods in reached.items() if len(methods) >= classes}


@program_check("circles and rectangles have their areas")
def two_classes(program: Program) -> None:
    expect_areas(program, TWO)


@program_check("one loop sends a message to both")
def one_loop(program: Program) -> None:
    if not slots_that_reach(run_with(program, TWO), 2):
        raise Mistake("No line of your program sends one message to shapes of both classes.",
                      advice=ADVICE, code="no-message")


@program_check("the same loop serves a triangle")
def third_class(program: Program) -> None:
    expect_areas(program, THREE)
    if not slots_that_reach(run_with(program, THREE), 3):
        raise Mistake("The loop's message does not reach a method of the triangle's own.",
                      advice="She needs her own table and method, and no test in the loop.")


@program_check("a second message gives the perimeter")
def second_message(program: Program) -> None:
    for shapes in [*([shape] for shape in THREE[:3]), THREE]:
        wanted = f"total perimeter {sum(measures(*shape)[1] for shape in shapes):.2f}"
        last = "".join(run_with(program, shapes).output.splitlines()[-1:]).rstrip()
        fields = {"Expected": quoted(wanted), "Came": quoted(last)}
        if not last.startswith("total perimeter "):
            raise Mistake("The last line should be the total perimeter.", fields)
        if last != wanted:
            what = "total perimeter" if shapes is THREE else f"perimeter of a {shapes[0][0]}"
            raise Mistake(f"The {what} is wrong.", fields)
    if len(slots_that_reach(run_with(program, THREE), 3)) < 2:
        raise Mistake(
            "The perimeter is not a message that all three classes answer.",
            advice="Add a slot to the table, and a method to each class.",
            code="no-message",
        )
