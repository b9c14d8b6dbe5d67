"""The checks of expression: each class alone, and then in a tree."""
import re
from typing import Any

from demanding import Mistake, Program, Run, program_check, quoted, where

ADVICE = "A node's destroy sends destroy to each child, and then frees its own block."

TO_STDERR = """#include "expression.h"
int main(void)
{
    Expression *two = make_product(make_number(1), make_number(2));
    Expression *tree = make_sum(two, make_negation(make_number(3)));
    tree->vtable->print(tree, stderr);
    return 0;
}
"""


def first_message(done: Run, slot: str) -> dict[str, Any]:
    """The one that the calculator sends to the whole formula."""
    return next((call for call in done.facts.of("call")
                 if call.get("slot") == slot and call["by"] == "pointer"), {})


def method_for(done: Run, slot: str) -> str:
    return where(done.facts.functions.get(first_message(done, slot).get("callee", ""), {}))


def tables_of_sums(program: Program) -> set[str]:
    return {first_message(done, "print").get("table", "") for (words, _), done
            in program.runs.items() if words[-1:] == ("+",)}


def making_mistake(program: Program, done: Run, what: str, value: int) -> str:
    """What the constructor has done wrong, as far as the node itself shows that."""
    node, held = first_message(done, "print"), (done.facts.of("answer") or [{}])[-1].get("fields")
    if not held:
        return ""
    values = [each for one in held.values() for each in (one if isinstance(one, list) else [one])]
    children = [each for each in values if isinstance(each, str) and each[-1:].isdigit()]
    made = where({"place": node.get("made")})
    if what == "a product" and node.get("table") in tables_of_sums(program):
        return f"make_product gives its node the vtable of a sum, {node['table']}."
    if len(set(children)) < len(children):
        return (f"Both children of {what} are the same object. Either its constructor stores one "
                "child twice, or make_number returns the same object each time.")
    if what == "a number" and value not in values and str(value) not in values:
        return (f"The number that is made{made} does not hold the value that it was given. Check "
                "what is stored, and that the field is an int.")
    return ""


def printing_mistake(done: Run, what: str, formula: str, printed: str) -> str:
    wanted, got = (re.findall(r"\d+", text) for text in (formula, printed))
    place = method_for(done, "print")
    if wanted != got and wanted == got[::-1]:
        return (f"{what.capitalize()} prints its children in the wrong order. Either they are "
                f"printed so{place}, or its constructor stores them the wrong way round.")
    return f"{what.capitalize()} prints the wrong thing{place}."


def forbid_leaks(done: Run) -> None:
    lost = [leak["place"] for leak in done.facts.mine("leak")]
    for held in done.facts.mine("held"):
        if held["block"] in lost:
            raise Mistake(f"A leak: a {held['struct']} is freed{where(held)}, "
                          f"but its `{held['field']}` is not destroyed.", code="leak",
                          advice=f"{ADVICE} A plain free of a child misses the child's children.")
    for call in done.facts.of("call"):
        if call.get("slot") == "destroy" and call.get("made") in lost:
            raise Mistake(f"A leak: {call['callee']} does not free the node's own block.",
                          advice=ADVICE, code="leak")
    for place in lost:
        raise Mistake(f"A leak: the node that is allocated{where({'place': place})} is never "
                      "freed.", advice=ADVICE, code="leak")


def forbid_destroying_self(done: Run) -> None:
    for call in done.facts.mine("call"):
        if call["is_self"] and call["callee"] == call.get("method") and call["during"] == "destroy":
            raise Mistake(f"destroy is sent to self{where(call)}, so the method runs again.",
                          advice=ADVICE)


def run_and_read(program: Program, words: str) -> tuple[Run, str, str]:
    """With the formula and the value that it prints. A crash after that line can wait."""
    done = program.run(*words.split(), may_crash=True)
    line = next((line for line in done.output.splitlines() if " = " in line), "")
    printed, _, number = (line or program.run(*words.split()).output).rpartition(" = ")
    return done, printed, number


def expect(program: Program, what: str, words: str, formula: str, value: int) -> None:
    done, printed, number = run_and_read(program, words)
    fields = {"Expected": quoted(f"{formula} = {value}"), "Got": quoted(done.output.rstrip("\n"))}
    if done.status != 0 and not done.output:
        raise Mistake(f"The constructor of {what} does not return a new node.")
    if (printed, number) == (formula, str(value)):
        forbid_destroying_self(done)
        return forbid_leaks(program.run(*words.split()))
    if what == "a tree":
        verb = "prints" if printed != formula else "evaluates"
        raise Mistake(f"A tree {verb} wrongly, though each class is right in a small "
                      "formula.", fields, "A child may be of any class, and its value may be "
                      "negative. Check too that no two nodes share a variable.")
    if headline := making_mistake(program, done, what, value):
        raise Mistake(headline, fields)
    if printed != formula:
        raise Mistake(printing_mistake(done, what, formula, printed), fields)
    raise Mistake(f"{what.capitalize()} evaluates to the wrong number"
                  f"{method_for(done, 'evaluate')}.", fields)


@program_check("a number prints, evaluates and frees itself")
def numbers(program: Program) -> None:
    expect(program, "a number", "7", "7", 7)
    expect(program, "a number", "123456", "123456", 123456)


@program_check("a sum prints, evaluates and frees itself")
def sums(program: Program) -> None:
    expect(program, "a sum", "3 4 +", "(3 + 4)", 7)


@program_check("a product prints, evaluates and frees itself")
def products(program: Program) -> None:
    expect(program, "a product", "3 4 x", "(3 * 4)", 12)


@program_check("a negation prints, evaluates and frees itself")
def negations(program: Program) -> None:
    expect(program, "a negation", "3 neg", "-3", -3)


@program_check("a child may be of any class")
def trees(program: Program) -> None:
    expect(program, "a negation of a sum", "3 4 + neg", "-(3 + 4)", -7)
    expect(program, "a negation of a negation", "3 neg neg", "--3", 3)
    expect(program, "a sum of sums", "1 2 + 4 8 + +", "((1 + 2) + (4 + 8))", 15)
    expect(program, "a product of products", "2 3 x 5 7 x x", "((2 * 3) * (5 * 7))", 210)
    expect(program, "a tree", "2 0 4 + x", "(2 * (0 + 4))", 8)
    expect(program, "a tree", "1 2 x 3 + 4 5 + neg x", "(((1 * 2) + 3) * -(4 + 5))", -45)
    expect(program, "a tree", "n 2 + n neg x 1 n x +", "(((n + 2) * -n) + (1 * n))", -110)


@program_check("print writes to `out`")
def uses_out(program: Program) -> None:
    done = program.under(TO_STDERR).run()
    if "((1 * 2) + -3)" not in done.errors and done.output:
        raise Mistake("A print method writes to stdout, and not to `out`.",
                      {"Got": f"{quoted(done.output)} on stdout"}, "Use fprintf(out, ...).")
