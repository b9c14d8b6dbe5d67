"""The checks of the tests. demands.c runs them on a class that has the bug named after --bug."""
from demanding import Mistake, Program, program_check

LIBRARIES = ["check"]
MAY_LEAK = True

# Tests that always fail would catch every bug, so this check comes first.
PASS_THE_LESSON = "your tests pass the lesson's Queen"

RULE_BUGS = ("row", "upwards", "downwards")
BUGS = {
    "row": "does not attack along her row",
    "upwards": "does not attack along the diagonal that goes towards row 1",
    "downwards": "does not attack along the diagonal that goes away from row 1",
    "deaf": "asks her neighbor, and then answers false whatever she hears",
    "timid": "asks her neighbor, and then answers true whatever she hears",
    "swapped": "asks her neighbor about another square: row and column are swapped",
    "self": "runs her neighbor's canAttack with herself as self",
}


def catch(program: Program, *bugs: str) -> None:
    for bug in bugs:
        done = program.run("--bug", bug, may_crash=True)
        if done.status != 0:
            continue
        idle = [name.removesuffix("_fn") for name in done.facts.functions
                if name.endswith("_fn") and name not in done.facts.functions_run]
        advice = "You need a test that she would fail."
        if idle:
            advice = f"The test {idle[0]} never runs: add it in add_tests."
        elif bug in RULE_BUGS and program.run("--bug", bug, "silent", may_crash=True).status != 0:
            advice = ("You do test such a square, but your spy answers true there. That hides "
                      "whether she attacks it herself.")
        raise Mistake(
            f"Your tests pass a class with a planted bug: she {BUGS[bug]}.", advice=advice
        )


@program_check(PASS_THE_LESSON)
def pass_the_lesson(program: Program) -> None:
    done = program.run("--bug", "none")
    failures = [
        line.split("\t")[1:] for line in done.output.splitlines() if line.startswith("FAILURE\t")
    ]
    if done.status != 0:
        line, text = (failures or [["?", ""]])[0][:2]
        raise Mistake(
            "A test fails the lesson's Queen, which is correct.",
            {"Got": f"at line {line}: {text}"},
            "So it is the test, or its spy, that is wrong.",
        )


@program_check("they reach the class under test")
def reach_the_class(program: Program) -> None:
    ran = program.run("--bug", "none").facts.functions_run
    if "Subject_canAttack" not in ran and program.bench.is_watched:
        advice = ("Send her canAttack through her own vtable." if "make_queen" in ran
                  else "make_queen is never called. Only its queens have the planted bugs.")
        raise Mistake(
            "Your tests never reach the class under test.", advice=advice, code="never-reached"
        )


@program_check("they catch a wrong rule of attack", needs=PASS_THE_LESSON)
def catch_a_wrong_rule(program: Program) -> None:
    catch(program, *RULE_BUGS)


@program_check("they catch a wrong message to the neighbor", needs=PASS_THE_LESSON)
def catch_a_wrong_message(program: Program) -> str:
    catch(program, "deaf", "timid", "swapped", "self")
    return f"Your tests pass the lesson's Queen, and catch all {len(BUGS)} planted bugs."
