"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Difference, Mistake, Work, check, is_super, run_beside, where

PARENTS = {"destroy": "Named_destroy", "print": "Named_print"}


def explain(work: Work, difference: Difference) -> None:
    if difference.key[0] != "make":
        return
    facts = work.bench.summarize(*difference.key).facts
    lacks_a_name = (facts.stop.get("reason") == "never-set"
                    and facts.stop.get("place", {}).get("file") == "named.h")
    lacks_a_class = difference.code == "wrong-class" and "Named_init" not in facts.functions_run
    if not lacks_a_name and not lacks_a_class:
        return
    for call in facts.mine("call"):
        if call["callee"] == "Queen_init" and call["place"]["file"] != "named.h":
            difference.fields["Got"] = difference.headline
            difference.headline = f"Queen_init is called{where(call)}, in place of Named_init."
            difference.advice = "Her parent is Named, and only Named_init sets her name."


@check("the historian's print and destroy call super")
def calls_super(work: Work) -> None:
    for slot, function in PARENTS.items():
        if not any(is_super(call) and call["slot"] == slot for call in work.calls):
            raise Mistake(
                f"The historian's {slot} never calls super, {function}.", code="no-super",
                advice="It does the parent's work again, so a change to Named would not reach it.")


@check("free_queen works for a queen of any class")
def frees_a_stranger(work: Work) -> None:
    run_beside(work, __file__, "free_queen crashes on a queen of another class.")
