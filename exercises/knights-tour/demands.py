"""The checks of the knight's tour. Only a person can judge the design."""
import re

from demanding import Mistake, Program, Run, is_foreign, program_check, quoted, where

SIZE = 5  # the smallest that has a tour, apart from 1
MAY_LEAK = True  # a leak is shown, and left to the rubric
FINDS_A_TOUR = f"it prints a tour for N={SIZE}"


def rows_in(output: str) -> list[list[int]]:
    lines = output.splitlines()
    return [[*map(int, line.split())] for line in lines if re.fullmatch(r"[\d\s]*\d\s*", line)]


def says_no_tour(done: Run) -> bool:
    return "no tour" in (done.output + done.errors).lower()


def never_set_back(done: Run) -> str:
    """A search that backs up must undo something."""
    changes = [each for each in done.facts.mine("change") if "method" in each]
    fallen = {each["field"] for each in changes if each.get("has_fallen", True)}
    rising = {each["field"]: where(each) for each in changes if each["field"] not in fallen}
    return " ".join(f"The field `{name}` goes up{place}, and is never set back."
                    for name, place in rising.items())


def check_moves(squares: dict[int, tuple[int, int]]) -> None:
    for step in range(1, SIZE * SIZE):
        here, there = squares[step], squares[step + 1]
        rows, columns = there[0] - here[0], there[1] - here[1]
        if abs(rows * columns) == 2:
            continue
        wraps = any(abs((rows + side) * (columns - side * SIZE)) == 2 for side in (1, -1))
        raise Mistake(
            f"A wrong tour: from step {step} to step {step + 1} is not a knight's move.",
            {"Got": "row {}, column {}, and then row {}, column {}".format(*here, *there)},
            "The knight has gone off one side of the board, and come back on the other." * wraps,
        )


def check_tour(output: str) -> None:
    rows, got = rows_in(output), {"Got": quoted(output)}
    squares = {step: (row, column) for row, steps in enumerate(rows, 1)
               for column, step in enumerate(steps, 1)}
    missing = ", ".join(str(step) for step in range(1, SIZE * SIZE + 1) if step not in squares)
    if [len(row) for row in rows] != [SIZE] * SIZE:
        raise Mistake(f"Your program should print {SIZE} lines of {SIZE} numbers.", got)
    leap = [a - b for a, b in zip(squares.get(0, (0, 0)), squares.get(1, (0, 0)))]
    if set(squares) == set(range(SIZE * SIZE)) and abs(leap[0] * leap[1]) == 2:
        raise Mistake("The steps are numbered from 0, and should be from 1.", got)
    if missing:
        raise Mistake(f"A wrong tour: these steps are on no square of the board: {missing}.", got)
    check_moves(squares)


@program_check(FINDS_A_TOUR)
def finds_a_tour(program: Program) -> None:
    first = program.run(SIZE, may_crash=True)
    is_empty = not rows_in(first.output) and not first.facts.stop
    if is_empty and rows_in(program.run(SIZE, typed=f"{SIZE}\n", may_crash=True).output):
        raise Mistake("Your program reads N from its input. The task gives it as the argument.")
    done = program.run(SIZE)
    if says_no_tour(done):
        raise Mistake(f"Your program says that there is no tour at N={SIZE}, but there is one.",
                      advice=never_set_back(done))
    check_tour(done.output)


@program_check('it prints "no tour" for N=3 and 4', needs=FINDS_A_TOUR)
def finds_none(program: Program) -> None:
    for size in 3, 4:
        done = program.run(size)
        if not says_no_tour(done) or re.search(r"(?m)^\s*\d+\s+\d+", done.output):
            raise Mistake(f"There is no tour at N={size}, but your program does not say just that.",
                          {"Expected": '"no tour"', "Got": quoted(done.output)})


@program_check("its objects send messages, each through its own vtable")
def sends_messages(program: Program) -> str:
    if not program.bench.is_watched:
        return "Your program could not be watched, so its messages were not checked."
    for size in 3, 4, 5:
        for call in filter(is_foreign, program.run(size).facts.mine("call")):
            if call["is_from_object"] or not call["is_self"]:
                raise Mistake(f"{call['callee']} runs on an object of another class{where(call)}.")
    facts = program.run(5).facts
    sends = [call for call in facts.mine("call") if call["by"] == "pointer" and "struct" in call]
    if not sends:
        raise Mistake(
            "Your program sends no message: no call goes through a pointer to an object's method.",
            advice="The tours are right, but the task is a chain of objects.",
            code="no-message",
        )
    lists = {
        "classes": [call.get("table", call["struct"]) for call in sends],
        "messages": [call.get("slot", call["callee"]) for call in sends],
        "methods called by name on another object": [
            call["callee"]
            for call in facts.mine("call")
            if call["by"] == "name" and "method" in call and "own" in call and not call["is_self"]
        ],
        "global and static variables that change": program.bench.variables(),
        "blocks that are never freed": [where(leak).strip() for leak in facts.mine("leak")],
    }
    lines = [
        f"\n  {label}: {', '.join(dict.fromkeys(names)) or 'none'}"
        for label, names in lists.items()
    ]
    return ("Only a person can judge the design. For the rubric, "
            f"N={SIZE} sends {facts.messages:,} messages:{''.join(lines)}")
