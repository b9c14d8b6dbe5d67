"""Rules that hold a class of queen against the exercise's answer."""
from behaviour import LESSON, SELECTORS, notes

from .inquiry import Finding, Inquiry
from .words import article, at, begin_alike, plain, where


def wrong_class(inquiry: Inquiry) -> Finding:
    """The two may have other names for their classes. Table 0 is Queen's."""
    if not inquiry.difference or inquiry.scene not in ("make", "probe"):
        return None
    size, column = inquiry.difference.key[1:3]
    pairs = [(inquiry.reference.made(other, size), inquiry.student.made(other, size))
             for other in range(1, size + 1)]
    wanted, seen = pairs[column - 1]
    if "table" not in seen or wanted["class"] == seen["class"] and seen["table"] != 0:
        return None
    others = [(right, theirs) for right, theirs in pairs if right["table"] != wanted["table"]]
    is_plain = seen["table"] == 0 and wanted["table"] != 0
    is_anothers = any(theirs.get("table") == seen["table"] or right["class"] == seen["class"]
                      for right, theirs in others)
    if not is_plain and not is_anothers:
        return None
    advice = (
        "Her class is the vtable that she points to when make_queen returns. Columns count from 1.")
    tables = [
        each for each in inquiry.making.mine("change")
        if each.get("table", "Queen_vtable") != "Queen_vtable"]
    if tables and not any(theirs.get("table") for _, theirs in pairs):
        advice = (f"The {tables[0]['struct']} is given {tables[0]['table']}"
                  f"{at(tables[0])}, but make_queen returns another object.")
    return (f"Q{column} is {article(seen['class'])}, and should be {article(wanted['class'])}.",
            advice)


def wrong_slot(inquiry: Inquiry) -> Finding:
    case = inquiry.case
    made = inquiry.student.made(case.probe.column, case.probe.size) if case else {}
    for selector, slot in zip(SELECTORS, made.get("slots", [])):
        if any(slot.endswith(f"_{name}") for name in SELECTORS if name != selector):
            return (f"The {selector} slot holds {plain(slot)}.",
                    "Each method goes in its own message's slot.")
    return None


def in_no_slot(inquiry: Inquiry) -> Finding:
    case, facts = inquiry.case, inquiry.facts
    slots = {call["slot"] for call in facts.of("call")
             if call["by"] == "pointer" and "slot" in call}
    if case:  # she has been sent advance before this message, if she has made any moves
        slots = {case.selector, *["advance"][:case.probe.moves]} | slots - set(SELECTORS)
    is_missing = (case and case.method.startswith(LESSON)
                  and not case.right_method.startswith(LESSON))
    unused = {each.place for each in inquiry.bench.warnings if "-Wunused-function" in each.text}
    ran = facts.functions_run | inquiry.student.functions_run()
    for function in facts.mine("function"):
        name, file, line = map(function["place"].get, ("function", "file", "line"))
        if function["is_address_taken"] or name in ran:
            continue
        is_method = any(name.lower().replace("_", "").endswith(slot.lower()) for slot in slots)
        if not inquiry.difference:  # a program may have a class that is not finished yet
            is_method &= any(begin_alike(name, call.get("table", "")) for call in facts.of("call"))
        if is_method or is_missing and unused & {(file, line), (file, line - 1)}:
            return (f"{name} is in no slot of a vtable, so it never runs.",
                    "Put its name in the slot for its message.")
    return None


def not_called(inquiry: Inquiry) -> Finding:
    """It is believed only of a message that the answer sends here, and the class does not."""
    case = inquiry.case
    missing = {note.selector for note in notes(case.wanted)} - {
        note.selector for note in notes(case.seen)} if case else set()
    for observation in inquiry.facts.mine("not-called"):
        place = observation["place"]
        is_added = observation.get("slot") not in SELECTORS and not any(
            call.get("slot") == observation.get("slot") for call in inquiry.facts.mine("call"))
        is_due = observation.get("slot") in missing or is_added and inquiry.scene == "leaks"
        if is_due and (place["file"], place["line"]) in inquiry.lines_run:
            return (f"{observation['slot']} is named at line {place['line']}, but not called.",
                    "Without parentheses and arguments it is only the function's address, which "
                    "counts as true.")
    return None


def not_overridden(inquiry: Inquiry) -> Finding:
    """In a whole chain, it is believed only of a wrong printout."""
    case, difference = inquiry.case, inquiry.difference
    is_printout = (difference and inquiry.scene == "chain" and "text" in difference.seen
                   and not difference.code)
    slot, columns = (
        (case.selector, [min(case.probe.column, 4)]) if case else ("print", [1, 2, 3, 4])
    )
    for column in columns if case and "fault" not in case.seen or is_printout else []:
        held, right = (each.method(slot, column) for each in (inquiry.student, inquiry.reference))
        is_queen = inquiry.student.made(column)["table"] == 0
        if held.startswith(LESSON) and not right.startswith(LESSON) and not is_queen:
            name = inquiry.student.made(column)["class"]
            return (f"The {slot} slot of {name}'s vtable still holds {plain(held)}.",
                    "The task needs a method of your own there.")
    return None


def never_sent(inquiry: Inquiry) -> Finding:
    sent = {call.get("slot") for call in inquiry.facts.of("call")}
    for slot in inquiry.habits["added"] if inquiry.is_leak else []:
        if slot not in sent:
            return (f"A leak, and {slot} is never sent.",
                    "Whatever an object owns must be freed with it.")
    return None


def slots_with_super(inquiry: Inquiry) -> list[str]:
    """Those in which the answer calls super, if this failure may lie there."""
    case, supers = inquiry.case, inquiry.habits["supers"]
    if not case:
        return [slot for slot in inquiry.habits["added"] if slot in supers and inquiry.is_leak]
    slots = [case.selector, *["print"] * case.ends_rightly] if "fault" not in case.seen else []
    return [
        slot
        for slot in slots
        if slot in supers
        and inquiry.reference.method(slot, case.probe.column, case.probe.size)
        == supers[slot]["own"]
    ]


def no_super(inquiry: Inquiry) -> Finding:
    """In a probe, it is believed only of a method that does none of super's work."""
    case, uses = inquiry.case, inquiry.facts.uses_of_super()
    for slot in slots_with_super(inquiry):
        is_idle = (not case or slot == case.selector and notes(case.wanted, "neighbor")
                   and not notes(case.seen, "neighbor"))
        if slot not in uses and is_idle:
            effect = ("she never asks her neighbor"
                      if case else "what the parent owns is never freed")
            return (f"Your {slot} never calls super, so {effect}.",
                    "An override replaces the parent's method. To keep that work, call it by name, "
                    "with the same self.")
    return None


def wrong_super(inquiry: Inquiry) -> Finding:
    for slot in slots_with_super(inquiry):
        use, right = inquiry.facts.uses_of_super().get(slot), inquiry.habits["supers"][slot]
        if use and use["callee"].startswith("Queen_") and not right["callee"].startswith("Queen_"):
            return (
                f"{use['own']} calls {use['callee']} as super{at(use)}, and so skips its parent.",
                "Super is the method of the class that she is directly derived from.")
    return None


def unwanted_super(inquiry: Inquiry) -> Finding:
    """Super does all of a queen's work, so it shows as an attack or a line too many."""
    case = inquiry.case
    if not case or "fault" in case.seen or case.selector in inquiry.habits["supers"]:
        return None
    use = inquiry.facts.uses_of_super().get(case.selector)
    attacks_more = case.selector == "canAttack" and case.answer and not case.asks
    if use and (attacks_more or case.text.count("\n") > case.right_text.count("\n")):
        what = "attacks as a queen does" if attacks_more else "prints a queen's line too"
        return f"{use['own']} calls {use['callee']}{at(use)}, so she {what}.", ""
    return None


def super_order(inquiry: Inquiry) -> Finding:
    for slot in slots_with_super(inquiry) if inquiry.case and inquiry.case.ends_rightly else []:
        use, right = inquiry.facts.uses_of_super().get(slot), inquiry.habits["supers"][slot]
        if use and {use["changes_first"], right["changes_first"]} == {True, False}:
            when, should = ("before", "after") if use["changes_first"] else ("after", "before")
            return (f"{use['own']} changes her fields {when} it calls super{at(use)}, "
                    f"and should do so {should}.",
                    "During the call to super she may move, and may get more messages.")
    return None


def end_asks_on(inquiry: Inquiry) -> Finding:
    if inquiry.scene != "end" or inquiry.reason != "null-pointer":
        return None
    stop = inquiry.facts.stop
    if not any(send.get("place") == stop.get("place") for send in inquiry.facts.of("send")):
        return None
    return (
        f"The sentinel sends a message{where(stop)}, but it has no neighbor.",
        "It ends the chain, so each of its methods must answer by itself. It cannot use Queen's.")


def guard_by_column(inquiry: Inquiry) -> Finding:
    failures = inquiry.difference.alike if inquiry.difference else []
    has_null_end = (inquiry.reference.seen("end") or {}).get("is_null")
    positions = {(each.probe.column, bool(each.probe.is_alone)) for each in failures}
    if not has_null_end or positions != {(1, False)}:
        return None
    return ("In column 1 she acts as if she had no neighbor, even when she has one.",
            "A guard tests the neighbor for NULL, and not the column.")


def guard_missing(inquiry: Inquiry) -> Finding:
    if not inquiry.case or not inquiry.case.probe.is_alone or inquiry.reason != "null-pointer":
        return None
    slot = next((frame["slot"] for frame in inquiry.facts.stop["stack"] if "slot" in frame),
                "A method")
    return (f"{slot} follows a NULL neighbor{at(inquiry.facts.stop)}: a guard is missing, "
            "or comes too late.",
            "The first queen has no neighbor. Test that pointer for NULL before you follow it.")
