"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import LESSON, Mistake, Work, check


@check("the sentinel is your own")
def is_her_own(work: Work) -> None:
    slots = (work.student.seen("end") or {})["slots"]
    if not any(call["callee"] == "chain_end" for call in work.calls):
        raise Mistake("Your chain_end never runs, so the lesson's sentinel ends the chain.",
                      advice="It must have just that name, and must not be static.")
    if any(slot.startswith(LESSON) for slot in slots):
        raise Mistake("That is the lesson's sentinel; this exercise is to write your own.")
