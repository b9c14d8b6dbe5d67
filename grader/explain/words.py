"""Describes a probe or a fault in words: only what was sent, and what happened."""
from behaviour import LESSON, Case, Note, Probe, Seen, notes
from facts import Facts, Observation, is_mine
from mistake import Mistake, sentence

SPY = "a spy (a fake neighbor)"
FAULTS = {
    "recursion": "Runaway recursion.",
    "endless loop": "An endless loop.",
    "empty slot": "An empty slot in the vtable.",
    "off the board": "She went off the board.",
}


def truth(value: bool) -> str:
    return "true" if value else "false"


def plain(function: str) -> str:
    return function.removeprefix(LESSON)


def quoted(text: str) -> str:
    return '"' + text[:200].replace("\n", "\\n") + '"'


def article(name: str) -> str:
    return f"{'an' if name[:1] in 'AEIOU' else 'a'} {name}"


def begin_alike(name: str, other: str) -> bool:
    """As the names of one class's struct, table and methods usually do."""
    return name.lower()[:3] == other.lower()[:3]


def at(observation: Observation) -> str:
    return " at {file}:{line}".format(**observation["place"]) if "place" in observation else ""


def where(observation: Observation) -> str:
    place = observation.get("place")
    return f" in {place['function']},{at(observation)}" if place else ""


def describe_object(observation: Observation) -> str:
    made = at({"place": observation["made"]}) if "made" in observation else ""
    if observation.get("storage") == "heap":
        return f"the {observation['struct']} that is allocated{made}"
    if observation.get("variable") == "spy_tables":
        return "her neighbor's table"
    return (f"the {observation['struct']} `{observation['variable']}`{made}"
            if "variable" in observation else article(observation["struct"]))


def how_it_became_null(pointer: str, facts: Facts) -> str:
    field = pointer.partition("[")[0]
    for change in facts.mine("change")[::-1]:
        if change["field"] == field and change.get("is_null"):
            return (f"A field of that name is set to NULL{where(change)}. That also happens to a "
                    "field that an initializer leaves out.")
    return "Either it was never pointed at an object, or this code should not use it here."


def stop_mistake(facts: Facts) -> Mistake:
    """A crash in code that is not the student's is shown with the line that led there."""
    stop = facts.stop
    text = stop["text"] if stop.get("is_memory") else f"your program {stop['text']}"
    headline, _, advice = sentence(text).partition(". ")
    if "pointer" in stop:
        headline = f"`{stop['pointer']}` is NULL, but is followed{where(stop)}"
        advice = f"So your program crashed. {how_it_became_null(stop['pointer'], facts)}"
    if stop["reason"] == "endless-loop":
        advice = ("It had run far longer than a right answer needs. Check that each iteration of "
                  "the loop changes what the loop tests.")
    own = [frame for frame in stop["stack"] if is_mine(frame.get("place", {}))]
    if stop["reason"] == "bad-index":  # the index may be an argument
        own = own[1:]
    elif is_mine(stop.get("place", {})):
        own = []
    caller = where(own[0]).strip() if own else ""
    return Mistake(headline.rstrip(".") + ".", {"Called": caller}, advice, code=stop["reason"])


def differing_lines(wanted: str, seen: str) -> tuple[str, str]:
    """The first line that differs, from a little before the place where it does."""
    at = next((at for at, pair in enumerate(zip(wanted, seen)) if pair[0] != pair[1]),
              min(len(wanted), len(seen)))
    start = wanted.rfind("\n", 0, at) + 1
    before = "..." if at - start > 60 else ""
    start = max(start, at - 60)
    first, second = ("".join(text[start:].partition("\n")[:2]) for text in (wanted, seen))
    return (quoted(before + first) if first else "no further line",
            quoted(before + second) if second else "no further line")


def fault_mistake(seen: Seen, fields: dict[str, str]) -> Mistake:
    text, code = sentence(seen["fault_text"]), seen["fault"].replace(" ", "-")
    if seen["fault"] in FAULTS:
        return Mistake(FAULTS[seen["fault"]], {**fields, "Got": text}, code=code)
    headline, _, advice = text.partition(". ")
    shown = fields if code == "crash" else {"Sent": fields["Sent"]}
    return Mistake(headline.rstrip(".") + ".", shown, advice, code=code)


def describe_note(note: Note) -> str:
    if note.to == "move":
        return f"moved to row {note.row}"
    square = f"({note.row},{note.column})" if note.selector == "canAttack" else ""
    receiver = {"self": "herself", "other": "another object"}.get(note.to, note.to)
    return f"{note.selector}{square} to {receiver}"


def describe_rows(rows: int) -> str:
    return "every row" if rows < 0 else f"only row {rows.bit_length() - 1}" if rows else "no row"


def describe_neighbor(probe: Probe) -> str:
    if probe.is_alone:
        return "NULL"
    if probe.selector == "canAttack":
        return f"{SPY} that answers {truth(probe.attacked != 0)}"
    if probe.selector == "print":
        return f'{SPY} that prints "spy"'
    later = f"It can advance once. After that it attacks {describe_rows(probe.attacked_later)}."
    if probe.attacked_later == probe.attacked:
        later = "It can advance once."
    return (f"{SPY} that attacks {describe_rows(probe.attacked)}. "
            f"{later if probe.advances else 'It cannot advance.'}")


def describe_outcome(probe: Probe, seen: Seen) -> str:
    if probe.selector == "print":
        return f"{quoted(seen['text'])}, written to `out`"
    asked = notes(seen, "neighbor", "canAttack")
    if probe.selector == "canAttack":
        about = f" about row {asked[-1].row}, column {asked[-1].column}" if asked else ""
        return truth(seen["answer"]) + (
            f", after asking her neighbor{about}"
            if asked
            else ", without asking" if not probe.is_alone else ""
        )
    pushes = len(notes(seen, "neighbor", "advance"))
    times = "" if pushes == 1 else f" {pushes} times"
    return (f"true, in row {seen['row']}" if seen["answer"] else "false") + (
        f", after sending advance to her neighbor{times}" if pushes else ""
    )


def describe_probe(case: Case) -> dict[str, str]:
    probe, wanted, seen, method = case.probe, case.wanted, case.seen, case.method
    square = f"({probe.square_row},{probe.square_column})" if probe.selector == "canAttack" else ""
    history = f", after {probe.moves} advance{'s' * (probe.moves > 1)}" if probe.moves else ""
    done = [describe_note(note) for note in notes(seen)]
    fields = {
        "Sent": (
            f"{probe.selector}{square} to Q{probe.column}, who stands in row {wanted['from']} of "
            f"{probe.size}{history if probe.selector == 'print' else ''}"),
        "Method": plain(method) + (", which she inherits" if method.startswith(LESSON) else ""),
        "Neighbor": describe_neighbor(probe),
        "She did": ((", ".join(done[:7] + ["..."] * (len(done) > 7))
                     or "nothing: no message, and no move") if "heard" in seen else ""),
        "Expected": describe_outcome(probe, wanted),
        "Got": describe_outcome(probe, seen) if "fault" not in seen else "", }
    if fields["Expected"] == fields["Got"]:  # then it is what she did, or what she prints
        expected, got = differing_lines(case.right_text, case.text)
        fields.update(Expected=f"print to give {expected}" * (expected != got), Got=got *
                      (expected != got))
    return fields


def draw_question(case: Case) -> list[str]:
    probe, row = case.probe, case.wanted["from"]
    marks = {(row, probe.column): "Q", (probe.square_row, probe.square_column): "?"}
    numbers = range(1, probe.size + 1)
    return [
        "  " + "".join(f"{column:3}" for column in numbers),
        *(f"{line:2}" + "".join(f"{marks.get((line, column), '.'):>3}" for column in numbers)
          for line in numbers)]
