"""Rules about objects, tables and fields. They know nothing of queens, or of any exercise."""
from facts import Observation, is_foreign, is_mine

from .compiler import SLIPS, WARNINGS, matching
from .inquiry import Finding, Inquiry
from .words import article, at, begin_alike, describe_object, where

LESSON_TABLES = ("", "Queen_vtable", "NullPtrQueen_vtable", "Sentinel_vtable")
BAD_POINTERS = ("null-pointer", "wild-pointer", "never-set")
PAST_AN_END = ("bad-index", "past-block", "past-variable")
RECURSIONS = ("recursion", "out-of-stack", "browser-stack", "runaway")


def table_overwritten(inquiry: Inquiry) -> Finding:
    """A constructor is right to overwrite the table that its parent's constructor has set."""
    changes = [each for each in inquiry.making.mine("change") if "table" in each]
    in_use = {*{each["object"]: each["table"] for each in changes}.values(),
              *(call.get("table") for call in inquiry.making.of("call") if call["by"] == "pointer")}
    for index, change in enumerate(changes):
        lost = change.get("was", "")
        setting = next(
            (each for each in changes[:index][::-1] if each["object"] == change["object"]), None)
        is_by_parent = (setting and setting["depth"] >= change["depth"]
                        and setting["by"] != change["by"])
        is_by_hand = not setting and change["by"] == change["place"]["function"]
        if lost in in_use or lost in LESSON_TABLES or is_by_parent or is_by_hand:
            continue
        origin = at(setting) if setting else " where the object is declared"
        by = f", by {change['by']}" if change["by"] != change["place"]["function"] else ""
        return (f"The vtable pointer is set to {lost}{origin}, "
                f"and then overwritten{at(change)}{by}.",
                "An init function, or a copy of a whole struct, sets every field. Point the object "
                "at its own vtable last.")
    return None


def base_not_first(inquiry: Inquiry) -> Finding:
    for cast in inquiry.facts.mine("cast"):
        if cast["lies_inside"]:
            return (f"The base is not the first member of {cast['struct']}, so the cast{at(cast)} "
                    "gives the wrong address.",
                    "Only a first member shares the address of the whole struct.")
    return None


def why_the_method_ran(cast: Observation, inquiry: Inquiry) -> Finding:
    """A cast is right if its method was written for another class, and serves that class too."""
    if cast["as_table"]:
        return None
    method, mine, other = cast["place"]["function"], cast["struct"], cast["as"]
    calls = [call for call in inquiry.facts.of("call")
             if call["callee"] == method and call["by"] == "pointer" and "table" in call]
    table = next((call["table"] for call in calls if call["struct"] == mine), None)
    given = {each["struct"]: each for each in inquiry.making.mine("change")
             if table and each.get("table") == table}
    if mine in given and (other in given or is_named_for(str(table), other, mine)):
        return (f"The {mine} is given the vtable of {article(other)}, {table},"
                f"{where(given[mine])}.",
                f"So {method} runs, and uses the {mine} as {article(other)}. Point each object at "
                "its own class's vtable.")
    serves_other = any(call["struct"] == other for call in calls)
    if table and (serves_other or is_named_for(method, other, mine)):
        return (f"{table} holds {method}, which is a method of {other}.",
                f"So {article(mine)} is used as {article(other)}{at(cast)}. Put {mine}'s own "
                "method in that slot.")
    return None


def is_named_for(name: str, struct: str, not_for: str) -> bool:
    """As rectTable is for Rectangle, and not for Triangle."""
    return begin_alike(name, struct) and not begin_alike(name, not_for)


def wrong_cast(inquiry: Inquiry) -> Finding:
    """A cast to a larger struct does no harm until one of the added members is used."""
    for cast in inquiry.facts.mine("cast"):
        if cast["extends"] and inquiry.facts.stop.get("through") != cast["as"]:
            continue
        if finding := why_the_method_ran(cast, inquiry):
            return finding
        if cast["as_table"] and not cast["is_table"]:
            advice = "That is the object, and not its vtable. Cast its vtable pointer."
        elif cast["is_table"] and cast["extends"]:
            advice = (
                "That is an unchecked cast: this table is shorter, and has no such slot. Make "
                "sure of an object's class before you use a slot that only some classes have.")
        elif cast["extends"]:
            advice = (f"It has none of the fields that {cast['as']} adds. Either this code has the "
                      f"wrong object, or the object should be made as {article(cast['as'])}.")
        else:
            advice = ("A cast does not change an object's real type. If one of these structs is "
                      "meant to be derived from the other, make the other its first member. If "
                      "not, the cast is wrong.")
        return (f"A pointer to {article(cast['struct'])} is used as "
                f"{article(cast['as'])}{where(cast)}.",
                f"The pointer leads to {describe_object(cast)}. {advice}")
    return None


def slip(inquiry: Inquiry) -> Finding:
    """What the watcher or the compiler has seen in a function that ran."""
    for kind, rule in SLIPS.items():
        for place in (each["place"] for each in inquiry.facts.mine(kind)):
            if (place["file"], place["line"]) in inquiry.lines_run:
                return rule.headline.format(line=place["line"]), rule.advice
    for warning in inquiry.warnings:
        if found := matching(WARNINGS, warning):
            return found.headline.format(line=warning.line), found.advice
    return None


def one_too_far(inquiry: Inquiry) -> Finding:
    stop = inquiry.facts.stop
    if "last_turn" not in stop or inquiry.reason not in (*BAD_POINTERS, *PAST_AN_END):
        return None
    line, counter = stop["last_turn"]["line"], stop["last_turn"]["counter"]
    return (f"The loop at line {line} tests with <=, and fails in its last iteration, "
            f"when `{counter}` equals the limit.",
            "An array of n items has the indexes 0 to n - 1. So the test should usually be <. If "
            "the loop does need that iteration, the array needs one more item.")


def no_table(inquiry: Inquiry) -> Finding:
    stopped_at = inquiry.facts.stop.get("place")
    is_sending = any(send.get("place") == stopped_at for send in inquiry.facts.of("send"))
    for unset in inquiry.facts.of("unset"):
        if unset["is_table"] and is_sending and inquiry.reason in BAD_POINTERS:
            return (f"A message is sent to an object whose `{unset['field']}` was never set.",
                    f"It is {describe_object(unset)}. Set that pointer when you make the object.")
    return None


def empty_slot(inquiry: Inquiry) -> Finding:
    stop = inquiry.facts.stop
    if inquiry.reason != "empty-slot" or "table" not in stop:
        return None
    return (
        f"The slot `{stop['slot']}` is empty in {stop['table']}, and is called{where(stop)}.",
        "A slot that you leave out of a vtable is NULL. Put a method in it.")


def loop_in(inquiry: Inquiry) -> list[Observation]:
    """The frames of one turn of a runaway recursion, if they are all for one object."""
    frames: list[Observation] = inquiry.facts.stop["stack"] if inquiry.reason in RECURSIONS else []
    for start, frame in enumerate(frames):
        places = [each.get("place") for each in frames[start + 1:]]
        if frame.get("place") in places:
            turn = frames[start + 1:start + 2 + places.index(frame.get("place"))]
            return turn if all(each["is_self"] and "place" in each for each in turn) else []
    return []


def how_to_pass_on(inquiry: Inquiry, slot: str) -> str:
    if slot in inquiry.habits["supers"]:
        parents = inquiry.habits["supers"][slot]["callee"]
        name = parents if parents.startswith("Queen_") else "the parent's function"
        return (f"Super is a plain call to {name}, with the same self. A call through "
                "self->vtable runs your own method again.")
    return (f"Send it to the other object, through that object's vtable: x->vtable->{slot}(x, "
            "...). Or, to run another class's method on self, call that function by name.")


def sends_to_self(inquiry: Inquiry) -> Finding:
    turn = loop_in(inquiry)
    slots = [frame["slot"] for frame in turn if "slot" in frame]
    if len(turn) == 1 and not slots:
        return (f"{turn[0]['place']['function']} calls itself without end{at(turn[0])}.",
                how_to_pass_on(inquiry, inquiry.case.selector) if inquiry.case else "")
    if len(slots) != 1:
        return None
    methods = {call["callee"] for call in inquiry.facts.of("call") if call["by"] == "pointer"}
    for callee, caller in zip(turn, [*turn[1:], turn[0]]):
        if "slot" not in callee and (name := callee["place"]["function"]) in methods:
            return (f"{caller['place']['function']} calls {name}{at(caller)}, which sends "
                    f"{slots[0]} straight back to it, without end.",
                    f"{name} is the method for another message, so it is not super for {slots[0]}.")
    return (f"{slots[0]} is sent to self{where(turn[0])}, so the method calls itself without end.",
            how_to_pass_on(inquiry, slots[0]))


def describe_foreign(call: Observation) -> str:
    """The examiner's spy stands for any neighbor, and an exercise's Stranger for any class."""
    if call["own"].startswith("Spy_") and call.get("table") == "spy_tables":
        return f"{call['callee']} runs on her neighbor, who has her own {call['slot']}"
    if call["own"].startswith("Stranger_"):
        return f"{call['callee']} runs on a queen of another class, who has her own {call['slot']}"
    is_test = call["callee"] in (f"Spy_{call['slot']}", f"Stranger_{call['slot']}")
    method = f"the other queen's {call['slot']}" if is_test else call["callee"]
    receiver = "self" if call["is_self"] else "another object"
    return f"{method} runs on {receiver}, though that object's own method is {call['own']}"


def wrong_table(inquiry: Inquiry) -> Finding:
    for call in filter(is_foreign, inquiry.facts.mine("call")):
        if call["by"] == "pointer":
            return (f"The call{where(call)}, takes the method from one object, but passes "
                    "another as self.",
                    f"So {describe_foreign(call)}. Write the same object in both places: "
                    f"x->vtable->{call['slot']}(x, ...).")
    return None


def by_name(inquiry: Inquiry) -> Finding:
    for call in filter(is_foreign, inquiry.facts.mine("call")):
        is_super = call["slot"] in inquiry.habits["supers"] and call.get("during") == call["slot"]
        return (
            f"A method is called by name{where(call)}: {describe_foreign(call)}.",
            f"Super is called with the same self: {call['callee']}(self, ...)."
            if is_super and not call["is_self"]
            else f"The object may be of any class, so send {call['slot']} through its vtable.",
        )
    return None


def copy_changed(inquiry: Inquiry) -> Finding:
    changes = inquiry.facts.mine("change")
    for copy in changes:
        is_copy = copy.get("storage") == "stack" and copy["is_like_self"]
        is_one_field = sum(each["place"] == copy["place"] for each in changes) == 1
        is_kept = any(each["field"] == copy["field"] and not each["is_like_self"]
                      and each["place"]["function"] == copy["place"]["function"]
                      for each in changes)
        if is_copy and is_one_field and not is_kept:
            return (f"`{copy['field']}` is changed only in a copy, "
                    f"`{copy.get('variable')}`{where(copy)}.",
                    "A struct variable is a new object. To change the real one, use a pointer.")
    return None


def owned_leak(inquiry: Inquiry) -> Finding:
    lost = [
        leak["place"] for leak in inquiry.facts.of("leak")
        if inquiry.is_leak and is_mine(leak["place"])]
    for held in inquiry.facts.of("held"):
        if held["owner"] != "Queen" and held.get("block") in lost:
            return (f"A leak: {article(held['struct'])} is freed, "
                    f"but not the block in its `{held['field']}`.",
                    f"That block is allocated{where({'place': held['block']})}. Whatever an object "
                    "owns must be freed with it.")
    return None
