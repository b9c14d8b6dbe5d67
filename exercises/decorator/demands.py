"""What the grader asks of this exercise, besides behaving as the answer does."""
from demanding import Difference, Work, check, notes, run_beside, where

MOVED_TOO_FAR = ("attack-rule", "skips-row", "pushes-too-soon")


def second_advance(work: Work) -> str:
    """The place of a second line that passes advance on, or "" if there is none."""
    places = {call["place"]["line"]: where(call) for call in work.calls
              if call.get("during") == call.get("slot") == "advance"
              and call["place"]["is_students"] and not call["is_self"]}
    return [*places.values()][1] if len(places) > 1 else ""


def explain(work: Work, difference: Difference) -> None:
    case = difference.case
    if case is None or difference.code in ("wrong-table", "wrong-class", "table-overwritten"):
        return
    if difference.code in MOVED_TOO_FAR and (place := second_advance(work)):
        difference.headline = f"The wrapper sends advance a second time{place}."
        difference.advice = "Each advance moves her. Send it once, and keep its answer."
        difference.picture = []
    elif notes(case.seen, "self") and difference.code != "by-name":
        difference.headline = (
            "A message goes to the wrapper, where it should go to the inner queen."
        )
        difference.advice = "The receiver goes in both places: inner->vtable->advance(inner)."
    elif case.answer and case.row == case.seen["from"] != case.wanted["row"] in case.rows_asked:
        difference.headline = f"The wrapper's own row is out of date after {case.selector}."
        difference.advice = "The inner queen has moved. Copy her row once she has answered."
    elif "fault" not in case.seen and not notes(case.seen, "other", case.selector):
        sent = [
            call
            for call in work.calls
            if call.get("during") == case.selector
            and call["place"]["is_students"]
            and "slot" in call
        ]
        difference.headline = f"The wrapper does not send {case.selector} on to the inner queen."
        difference.advice = "".join(
            f"There is a call of {call['slot']}{where(call)}, but not on her."
            for call in sent[:1]
        )


@check("the wrapper works around a queen of any class")
def wraps_a_stranger(work: Work) -> None:
    run_beside(work, __file__, "The wrapper crashes when it holds a queen of another class.")
