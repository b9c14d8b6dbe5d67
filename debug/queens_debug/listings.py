"""Objects and tables as lines of text."""
from typing import Callable

from .debugger import Kind, Refusal
from .numbering import Numbering
from .objects import Object, describe_bad_pointer
from .shapes import Field
from .slots import Slot

MOST_OBJECTS = 40

Remark = Callable[[Slot], str]


def show_field(numbering: Numbering, owner: Object, field: Field) -> str:
    objects, target, place = numbering.objects, field.shape.target, owner.address + field.offset
    pointer = objects.number(place) or 0
    if field.shape.kind is Kind.ARRAY and field.shape.item.name == "char":
        return f'"{(objects.text(place) or "")[:field.shape.size]}"'
    if target is None:
        return numbering.debugger.show(field.shape.raw, place)
    if target.kind is Kind.FUNCTION:
        return numbering.function_name(pointer)
    if target.is_whole_number and target.size == 1 and (text := objects.text(pointer)) is not None:
        return f'"{text}"'
    found = objects.at(pointer, target)
    if found:
        inside = f"+{pointer - found.address}" if pointer > found.address else ""
        return numbering.name_of(found) + inside + (" (freed)" if found.is_gone else "")
    return f"{pointer:#x}" if numbering.debugger.read(pointer, 1) else describe_bad_pointer(pointer)


def show_object(numbering: Numbering, found: Object) -> str:
    if found.is_gone:
        return f"{numbering.name_of(found)} is gone"
    fields = (f"{field.path}={show_field(numbering, found, field)}" for field in found.shape.fields)
    return f"{numbering.name_of(found)} is {{{', '.join(fields)}}}"


def list_objects(numbering: Numbering) -> str:
    numbering.objects.note_stack(next(numbering.debugger.frames()).stack_pointer)
    receivers = numbering.receivers()
    lines = [show_object(numbering, found) for found in receivers[-MOST_OBJECTS:]]
    if len(receivers) > MOST_OBJECTS:
        lines.insert(0, f"{len(receivers)} objects have had a message. These are the latest.")
    return "\n".join(lines) or "No object has had a message yet."


def class_name(numbering: Numbering, table: Object) -> str:
    """As in the trace: the text in its field called "name", or else its own name."""
    texts = (show_field(numbering, table, field) for field in table.shape.fields
             if "name" in field.name.lower())
    return next((text[1:-1] for text in texts if text.startswith('"')), numbering.name_of(table))


def list_slots(numbering: Numbering, heading: str, holder: Object, remark: Remark) -> str:
    rows = [(slot.field.path, numbering.function_name(slot.function), remark(slot))
            for slot in numbering.slots.held_by(holder)]
    left, right = (max(len(row[column]) for row in rows) for column in (0, 1))
    lines = [
        f"  {slot:{left}}  {function:{right}}  {note}".rstrip() for slot, function, note in rows]
    return "\n".join([heading, *lines])


def list_tables(numbering: Numbering, found: Object, remark: Remark) -> str:
    name, parts = numbering.name_of(found), []
    if found.is_gone:
        raise Refusal(f"{name} is gone.")
    if found.shape.slots:
        parts.append(list_slots(numbering, f"{name} has these slots:", found, remark))
    for link in found.shape.links:
        if not link.shape.parts[0].is_table:
            continue
        table = numbering.objects.through(found, link)
        if table is None:
            raise Refusal(f"{name}'s {link.path} is {show_field(numbering, found, link)}.")
        heading = f"{name} is of class {class_name(numbering, table)}:"
        parts.append(list_slots(numbering, heading, table, remark))
    if not parts:
        raise Refusal(f"{name} has no slots, and points to no table.")
    return "\n".join(parts)
