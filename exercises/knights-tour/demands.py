"""The checks of the knight's tour. Only a person can judge the design."""
import re

from demanding import Mistake, Program, Run, is_foreign, program_check, quoted, where

SIZE = 5  # the smallest that has a tour, apart from 1
MAY_LEAK = True  # a leak is shown, and left to the person who judges the design
ENDLESS = ("endless-loop", "recursion", "out-of-stack", "browser-stack")
FINDS_A_TOUR = f"it prints a tour for N={SIZE}"


def rows_in(output: str) -> list[list[int]]:
    lines = output.splitlines()
    return [[*map(int, line.split())] for line in lines if re.fullmatch(r"[\d\s]*\d\s*", line)]


def says_no_tour(done: Run) -> bool:
    return "no tour" in (done.output + done.errors).lower()


def senders(done: Run) -> set[str]:
    """The methods that send a message."""
    return {call.get("method", "") for call in done.facts.mine("call") if call["by"] == "pointer"}


def never_set_back(done: Run) -> str:
    """A search that backs up must undo something. The sentinel's own fields may only go up."""
    if not all(end["is_followed"] for end in done.facts.of("end")):
        return ""
    items = [each for each in done.facts.mine("item-change") if "method" in each]
    fields = [each for each in done.facts.mine("change") if "method" in each]
    undone = {each["variable"] for each in items if each["is_cleared"]}
    undone |= {each["field"] for each in fields if each.get("has_fallen", True)}
    places = {each["variable"]: where(each) for each in items}
    sending = senders(done)
    places |= {each["field"]: where(each) for each in fields if each["method"] in sending}
    return " ".join(f"`{name}` is set{place}, and is never set back when the search backs up."
                    for name, place in places.items() if name not in undone)


def always_true(done: Run) -> str:
    """Looks for the sentinel's advance: a method with such a name that sends no message."""
    results: dict[str, set[str]] = {}
    sending = senders(done)
    for answer in done.facts.mine("answer"):
        if answer["place"]["function"] not in sending:
            results.setdefault(answer["place"]["function"], set()).add(str(answer.get("result")))
    return " ".join(f"{name} always answers true, and the search never ends."
                    for name, each in results.items()
                    if each in ({"True"}, {"1"}) and re.search("(?i)advance|next|retry", name))


def finished_run(program: Program, size: int) -> Run:
    done = program.run(size, may_crash=True)
    try:
        return program.run(size)
    except Mistake as mistake:
        if mistake.code in ENDLESS:
            if cause := always_true(done):
                mistake.fields["Got"], mistake.headline = mistake.headline, cause
            mistake.advice = ("For the search to end, each step must move on to its next choice, "
                              "and the sentinel must answer false when it is asked to move.")
        elif mistake.code == "bad-index":
            mistake.advice += f" {never_set_back(done)}"
        raise


def no_tour_found(done: Run) -> Mistake:
    headline = f"Your program says that there is no tour at N={SIZE}, but there is one."
    if done.facts.messages < SIZE * SIZE:
        first = (done.facts.mine("answer") or [{}])[0]
        held = [f"{name} = {value}" for name, value in first.get("fields", {}).items()
                if isinstance(value, int)]
        return Mistake(
            f"{headline} It gives up at once.",
            {"Answer": f"{first['result']}{where(first)}" if "result" in first else "",
             "Holds": ", ".join(held)},
            "Check that each object knows N, and what the first step is offered.")
    return Mistake(headline, advice=never_set_back(done) or (
        "So the search misses some moves. Check that each step tries all eight jumps before it "
        "gives up, and check the test of whether a square is on the board and free."))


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
            "The knight has gone off one side of the board, and come back on the other." if wraps
            else "Check your eight jumps: each goes 2 squares one way, and 1 the other way.",
        )


def jumps_from(square: tuple[int, int]) -> set[tuple[int, int]]:
    return {(square[0] + rows, square[1] + columns) for rows in (-2, -1, 1, 2)
            for columns in (-2, -1, 1, 2) if abs(rows * columns) == 2}


def step_off_the_board(squares: dict[int, tuple[int, int]]) -> int:
    """A lost step, where only squares off the board lie between the steps before and after it."""
    for step in range(2, SIZE * SIZE):
        if step not in squares and step - 1 in squares and step + 1 in squares:
            between = jumps_from(squares[step - 1]) & jumps_from(squares[step + 1])
            if between and all(min(each) < 1 or max(each) > SIZE for each in between):
                return step
    return 0


def check_tour(output: str) -> None:
    rows, got = rows_in(output), {"Got": quoted(output)}
    squares = {step: (row, column) for row, steps in enumerate(rows, 1)
               for column, step in enumerate(steps, 1)}
    missing = ", ".join(str(step) for step in range(1, SIZE * SIZE + 1) if step not in squares)
    if [len(row) for row in rows] != [SIZE] * SIZE:
        raise Mistake(f"Your program should print {SIZE} lines of {SIZE} numbers.", got,
                      "Put a space between the numbers, and a newline after each row.")
    board = ["  " + "".join(f"{step:3}" for step in row) for row in rows]
    leap = [a - b for a, b in zip(squares.get(0, (0, 0)), squares.get(1, (0, 0)))]
    if set(squares) == set(range(SIZE * SIZE)) and abs(leap[0] * leap[1]) == 2:
        raise Mistake("The steps are numbered from 0, and should be from 1.", got)
    if missing == str(SIZE * SIZE):
        raise Mistake(f"The tour is one step short: it has no step {missing}.", got,
                      "Check the loop that makes the steps, and the test for the last one. If that "
                      "step is made, check that it stays on the board.")
    if step := step_off_the_board(squares):
        raise Mistake(f"The knight leaves the board at step {step}.", picture=board,
                      advice="Check your test for the board's edges: each < or <=, and each limit.")
    if missing:
        raise Mistake(f"A wrong tour: these steps are on no square of the board: {missing}.",
                      picture=board, advice="A step is lost if the knight leaves the board, or "
                      "lands on a square that it has used. Check your test for the board's edges, "
                      "and your test for a free square.")
    check_moves(squares)


@program_check(FINDS_A_TOUR)
def finds_a_tour(program: Program) -> None:
    first = program.run(SIZE, may_crash=True)
    is_empty = not rows_in(first.output) and not first.facts.stop
    if is_empty and rows_in(program.run(SIZE, typed=f"{SIZE}\n", may_crash=True).output):
        raise Mistake("Your program reads N from its input. The task gives it as the argument.")
    done = finished_run(program, SIZE)
    if done.facts.mine("send") and not done.facts.messages and not rows_in(done.output):
        raise Mistake("Your program ends before it sends any message, and prints no tour.",
                      {"Got": quoted(done.output)},
                      "Check how main reads N. It is in argv[1], and argc is then 2.")
    if says_no_tour(done):
        raise no_tour_found(done)
    check_tour(done.output)


@program_check('it prints "no tour" for N=3 and 4', needs=FINDS_A_TOUR)
def finds_none(program: Program) -> None:
    for size in 3, 4:
        done = finished_run(program, size)
        if not says_no_tour(done) or re.search(r"(?m)^\s*\d+\s+\d+", done.output):
            raise Mistake(f"There is no tour at N={size}, so the only output should be `no tour`.",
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
        "blocks that are never freed": [
            where(leak).strip() for size in (3, 4, 5)
            for leak in program.run(size).facts.mine("leak")],
    }
    lines = [
        f"\n  {label}: {', '.join(dict.fromkeys(names)) or 'none'}"
        for label, names in lists.items()
    ]
    return ("Only a person can judge the design. Here are some facts for that person. "
            f"N={SIZE} sends {facts.messages:,} messages:{''.join(lines)}")
