"""The checks of expression: each class alone, and then in a tree."""
from demanding import Mistake, Program, Run, program_check, quoted, where

ADVICE = ("A node's destroy sends destroy to each child, and then frees its own block. If you "
          "free a child directly, that child's own children are never freed.")

TO_STDERR = """#include "expression.h"
int main(void)
{
    Expression *two = make_product(make_number(1), make_number(2));
    Expression *tree = make_sum(two, make_negation(make_number(3)));
    tree->vtable->print(tree, stderr);
    return 0;
}
"""


def method_for(done: Run, slot: str) -> str:
    """The one that ran for the whole formula, with its place."""
    sent = [call for call in done.facts.of("call") if call.get("slot") == slot]
    return where(done.facts.functions.get(sent[0]["callee"], {})) if sent else ""


def forbid_leaks(done: Run) -> None:
    lost = [leak["place"] for leak in done.facts.mine("leak")]
    for held in done.facts.mine("held"):
        if held["block"] in lost:
            raise Mistake(f"A leak: a {held['struct']} is freed{where(held)}, "
                          f"but its `{held['field']}` is not destroyed.",
                          advice=ADVICE, code="leak")
    for call in done.facts.of("call"):
        if call.get("slot") == "destroy" and call.get("made") in lost:
            raise Mistake(f"A leak: {call['callee']} does not free the node's own block.",
                          advice=ADVICE, code="leak")
    for place in lost:
        raise Mistake(f"A leak: the node that is allocated{where({'place': place})} is never "
                      "freed.", advice=ADVICE, code="leak")


def expect(program: Program, what: str, words: str, formula: str, value: int) -> None:
    done = program.run(*words.split())
    line = next((line for line in done.output.splitlines() if " = " in line), done.output)
    printed, _, number = line.rpartition(" = ")
    fields = {"Expected": quoted(f"{formula} = {value}"), "Got": quoted(done.output.rstrip("\n"))}
    has_one_method = what != "a tree"  # in a tree, any of them may be the wrong one
    if done.status != 0 and not done.output:
        raise Mistake(f"The constructor of {what} does not return a new node.")
    if printed != formula:
        place = method_for(done, "print") * has_one_method
        raise Mistake(f"{what.capitalize()} prints the wrong thing{place}.", fields)
    if number != str(value):
        place = method_for(done, "evaluate") * has_one_method
        raise Mistake(f"{what.capitalize()} evaluates to the wrong number{place}.", fields)
    forbid_leaks(done)


@program_check("a number prints, evaluates and frees itself")
def numbers(program: Program) -> None:
    expect(program, "a number", "7", "7", 7)


@program_check("so does a sum")
def sums(program: Program) -> None:
    expect(program, "a sum", "3 4 +", "(3 + 4)", 7)


@program_check("so does a product")
def products(program: Program) -> None:
    expect(program, "a product", "3 4 x", "(3 * 4)", 12)


@program_check("so does a negation")
def negations(program: Program) -> None:
    expect(program, "a negation", "3 neg", "-3", -3)


@program_check("a child may be of any class")
def trees(program: Program) -> None:
    expect(program, "a tree", "2 3 4 + x", "(2 * (3 + 4))", 14)
    expect(program, "a tree", "1 2 x 3 + 4 5 + neg x", "(((1 * 2) + 3) * -(4 + 5))", -45)
    expect(program, "a tree", "n 2 + n neg x 1 n x +", "(((n + 2) * -n) + (1 * n))", -110)


@program_check("print writes to `out`")
def uses_out(program: Program) -> None:
    done = program.under(TO_STDERR).run()
    if "((1 * 2) + -3)" not in done.errors and done.output:
        raise Mistake("A print method writes to stdout, and not to `out`.",
                      {"Got": f"{quoted(done.output)} on stdout"}, "Use fprintf(out, ...).")
