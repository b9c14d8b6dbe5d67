"""The checks of shapes, in the order of the task's steps."""
import math
import re
from collections.abc import Sequence
from typing import Any, Optional

from demanding import Mistake, Program, Run, program_check, quoted, where

ADVICE = "The loop must not ask what each shape is. Send a message, and let its vtable choose."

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


def numeric_answers(done: Run) -> list[dict[str, Any]]:
    return [each for each in done.facts.mine("answer")
            if isinstance(each.get("result"), (int, float)) and "object" in each]


def answer_of(done: Run, at: int, line: str) -> Optional[dict[str, Any]]:
    """A message to the shape in this position, whose result is the number that ends the line."""
    answers = numeric_answers(done)
    objects = list(dict.fromkeys(each["object"] for each in answers))
    return next((each for each in answers if objects.index(each["object"]) == at
                 and line.endswith(f" {each['result']:.2f}")), None)


def numbers_in(value: Any, name: str = "") -> dict[str, float]:
    """Those of an object's fields, and of any array or struct among them."""
    if isinstance(value, list):
        parts = {f"{name}[{at}]": each for at, each in enumerate(value)}
    elif isinstance(value, dict):
        parts = {f"{name}.{key}".lstrip("."): each for key, each in value.items()}
    else:
        return {name: value} if isinstance(value, (int, float)) else {}
    return {key: number for part, each in parts.items()
            for key, number in numbers_in(each, part).items()}


def wrong_number(done: Run, at: int, shape: Shape, what: str, wanted: str, line: str) -> Mistake:
    """The mistake may lie in the method, in the making of the shape, or in the caller."""
    fields = {"Expected": quoted(wanted), "Got": quoted(line)}
    right, wrong = answer_of(done, at, wanted), answer_of(done, at, line)
    if what == "perimeter" and line.endswith(f" {measures(*shape)[0]:.2f}"):
        return Mistake(f"The number that is printed as the perimeter is the {shape[0]}'s area.",
                       fields, "Check which message is sent, which method is in its slot, and "
                       "which total is printed.")
    if right and not wrong and what == "perimeter":  # of one shape, which is printed as a total
        return wrong_total(what, [right["result"]], line, fields)
    if right and not wrong:
        return Mistake(f"{right['place']['function']} returns the right {what}, so the mistake is "
                       "in the code that calls it and prints the result.", fields)
    if not wrong:
        return Mistake(f"The {what} of a {shape[0]} is wrong.", fields)
    held = numbers_in(wrong["fields"])
    fields["Holds"] = ", ".join(f"{name} = {value:g}" for name, value in held.items())
    given = [each for each in shape[1:] if each]
    if set(held.values()) < {0, *given, *map(int, given)} and not {*given} <= {*held.values()}:
        return Mistake(f"The {shape[0]} does not hold the numbers that it was given, "
                       f"{' and '.join(f'{each:g}' for each in given)}.", fields,
                       "Check what main passes to the constructor, and that the constructor stores "
                       "each number in a field of the object, which is a double.")
    return Mistake(f"The {what} of a {shape[0]} is wrong: it is calculated{where(wrong)}.", fields)


def wrong_total(what: str, parts: list[float], line: str, fields: dict[str, str]) -> Mistake:
    """Each part is known to be right."""
    for total, how, advice in [
        (0, "is still 0", "Nothing is added to the variable that is printed."),
        (parts[-1], "is only the last shape's", "Add to the total with +=. With = or =+, or with "
         "a total that is set to 0 inside the loop, the earlier shapes are lost."),
        (sum(parts[1:]), "leaves out the first shape", "Check where the loop starts."),
        (sum(parts[:-1]), "leaves out the last shape", "Check where the loop ends."),
        (sum(map(int, parts)), "has lost each fraction", "Look for an int, or a cast to one."),
        (2 * sum(parts), "counts each shape twice", ""),
    ]:
        if line.endswith(f" {total:.2f}"):
            return Mistake(f"The total {what} {how}.", fields, advice)
    return Mistake(f"The total {what} is wrong, though each {what} is right. Look at the code "
                   "that adds them up, and at the value that the total starts with.", fields)


def expect_different_objects(done: Run, shapes: Sequence[Shape]) -> None:
    answers = numeric_answers(done)
    count = len({each["object"] for each in answers})
    if 0 < count < len(shapes) <= len(answers) and done.output.count("\n") > len(shapes):
        raise Mistake(f"Only {count} different objects get a message, for {len(shapes)} shapes.",
                      {"Got": quoted(done.output)}, "Each shape needs a block of its own, and not "
                      "a static variable. Check too which item of the array the loop uses.")


def expect_areas(program: Program, shapes: Sequence[Shape]) -> None:
    done = run_with(program, shapes)
    areas = [measures(*shape)[0] for shape in shapes]
    every = done.output.splitlines()
    labels = ("circle", "rectangle", "triangle", "total")  # any other line is for debugging
    lines = [line.rstrip() for line in every if line.lower().startswith(labels)] or every
    printed = sum(line.lower().startswith(labels[:3]) for line in lines)
    if 0 < printed < len(shapes) and lines[-1].startswith("total"):
        raise Mistake(f"Your program prints only {printed} of the {len(shapes)} shapes.",
                      {"Got": quoted(done.output)}, "Check where each loop starts and ends, and "
                      "that each shape is stored in the array.")
    if printed > len(shapes):
        raise Mistake(f"Your program prints {printed} lines for {len(shapes)} shapes.",
                      {"Got": quoted(done.output)}, "Each shape gets one line. Take out the "
                      "starter's printf, if it is still there.")
    lines += [""] * (len(shapes) + 1)
    rows = zip([*shapes, ("total area", 0, 0)], [*areas, sum(areas)], lines)
    for at, (shape, area, line) in enumerate(rows):
        wanted, is_total = f"{shape[0]} {area:.2f}", shape[0] == "total area"
        fields = {"Expected": quoted(wanted), "Got": quoted(line) if line else "no line"}
        other = line.rpartition(" ")[0]
        if line != wanted:
            expect_different_objects(done, shapes)
        if other != shape[0] and not is_total and other in labels[:3]:
            raise Mistake(f"The arguments describe a {shape[0]}, but your program has a {other} "
                          "in its place.", fields,
                          "Check the test that chooses the class (strcmp gives 0 for equal "
                          "strings), and the name in each vtable.")
        if is_total and other == "total perimeter":
            raise Mistake("The total area must come first, and then the total perimeter.", fields)
        if other != shape[0] or not re.search(r"\.\d\d$|nan|inf", line):
            what = "the total area" if is_total else f"the area of a {shape[0]}"
            raise Mistake(f"The line for {what} is not as the task shows it.", fields,
                          "Compare each letter and space. A number has two decimals: %.2f.")
        if line != wanted and is_total:
            raise wrong_total("area", areas, line, fields)
        if line != wanted:
            raise wrong_number(done, at, shape, "area", wanted, line)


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
                    f"Each shape holds its own function pointer, which is called{where(call)}.",
                    advice="Put the slots in one table for each class, and point the shape at it.",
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
                      advice="It needs its own vtable and method, and no test in the loop.")


@program_check("a second message gives the perimeter")
def second_message(program: Program) -> None:
    for shapes in [*([shape] for shape in THREE[:3]), THREE]:
        perimeters = [measures(*shape)[1] for shape in shapes]
        wanted = f"total perimeter {sum(perimeters):.2f}"
        last = "".join(run_with(program, shapes).output.splitlines()[-1:]).rstrip()
        fields = {"Expected": quoted(wanted), "Got": quoted(last)}
        if not last.startswith("total perimeter "):
            raise Mistake("The last line should be the total perimeter.", fields)
        if last != wanted and shapes is THREE:
            raise wrong_total("perimeter", perimeters, last, fields)
        if last != wanted:
            raise wrong_number(run_with(program, shapes), 0, shapes[0], "perimeter", wanted, last)
    if len(slots_that_reach(run_with(program, THREE), 3)) < 2:
        raise Mistake(
            "The perimeter is not a message that all three classes answer.",
            advice="Add a slot to the table, and a method to each class.",
            code="no-message",
        )
