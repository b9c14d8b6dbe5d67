"""What workbench/watcher/summary/ has observed of one run. A key with no known value is absent.
function         place, last_line, is_address_taken: each of the student's
send, not-called, assigns-in-test, loses-fraction    place, slot: what stands in the source
call             place, callee, by (name, pointer or library), is_self, is_from_object; the open
                 `method`, and `during` which message; the receiver's table, whether it holds the
                 callee (is_hers), the slot, and its `own` function there; and of the first such
                 call, its `numbers` and the `sender`'s fields
answer           place, result, the receiver's `fields` and number (`object`): for a program's
                 first 64 messages, and then for each function's first 0 and first other result
change           place, by, method, during, depth, field, owner, is_like_self; for a number,
                 has_fallen; for a pointer, is_null; for a vtable pointer, object, was and table
item-change      place, variable, method, is_cleared (it falls to 0 or less): in an array of ints
unset            field, is_table: at its first message, or else at its end
cast             place, as, is_table, as_table, extends, lies_inside
held             place, field, owner, block: still allocated when its object was freed
free             place
stop             reason, text, place, stack, is_memory, slot, table, through (a struct cast to),
                 pointer (that is NULL), last_turn (the line and counter of a loop that tests <=)
leak, wait, glut place
end              messages, is_followed (the objects were, up to the end)
One about an object also has its struct, storage, variable and the place where it was made.
"""
import json
from typing import Any

Observation = dict[str, Any]


def is_mine(place: Observation) -> bool:
    """The student's, and not the lesson's or the exercise's."""
    return bool(place.get("is_students")) and place["file"] != "demands.c"


def is_super(call: Observation) -> bool:
    """An override runs another class's function for the same slot, on the same object."""
    senders = call.get("method"), call.get("place", {}).get("function")
    is_override = "own" in call and call["own"] in senders and call["own"] != call["callee"]
    return is_override and call["is_self"] and not call["is_from_object"]


def is_foreign(call: Observation) -> bool:
    """A method runs on an object whose table holds another, and not as super."""
    return "own" in call and not call["is_hers"] and not is_super(call)


class Facts:
    def __init__(self, text: str) -> None:
        self.observations: list[Observation] = [json.loads(line) for line in text.split("\n")[:-1]]
        self.stop: Observation = next(iter(self.of("stop")), {})
        self.messages = sum(end["messages"] for end in self.of("end"))

    def of(self, kind: str) -> list[Observation]:
        return [observation for observation in self.observations if observation["kind"] == kind]

    def mine(self, kind: str) -> list[Observation]:
        return [each for each in self.of(kind) if is_mine(each.get("place", {}))]

    @property
    def functions(self) -> dict[str, Observation]:
        """The student's, by name."""
        return {each["place"]["function"]: each for each in self.mine("function")}

    @property
    def functions_run(self) -> set[str]:
        return {call["callee"] for call in self.of("call")}

    def uses_of_super(self) -> dict[str, Observation]:
        """For each slot, the first such call, and whether a field has been changed by then."""
        uses: dict[str, Observation] = {}
        for index, call in enumerate(self.observations):
            if call["kind"] == "call" and is_super(call):
                times = [
                    at < index for at, observation in enumerate(self.observations)
                    if observation["kind"] == "change" and observation.get("method") == call["own"]
                    and observation["owner"] != "Queen"]
                uses.setdefault(call["slot"],
                                {**call, "changes_first": times[0] if times else None})
        return uses

    def lines_of(self, functions: set[str]) -> set[tuple[str, int]]:
        return {(each["place"]["file"], line) for each in self.mine("function")
                for line in range(each["place"]["line"], each["last_line"] + 1)
                if each["place"]["function"] in functions}
