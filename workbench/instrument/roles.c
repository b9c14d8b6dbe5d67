#include "instrument/roles.h"

#include "base/tools/arena.h"

#include <string.h>

/* Files share a struct only by its name. */
typedef struct Conversion {
    const char *to, *from;
    struct Conversion *next;
} Conversion;

static Conversion *conversions;

static const char *name_of_record(const Record *record)
{
    return record != NULL && record->name != NULL ? record->name : "";
}

static bool is_converted(const Record *to, const Record *from)
{
    for (const Conversion *each = conversions; each != NULL; each = each->next) {
        if (strcmp(each->to, name_of_record(to)) == 0 &&
            strcmp(each->from, name_of_record(from)) == 0)
            return true;
    }
    return false;
}

void roles_note_conversion(const Record *to, const Record *from)
{
    if (is_converted(to, from))
        return;
    Conversion *conversion = arena_take(sizeof *conversion);
    *conversion = (Conversion){name_of_record(to), name_of_record(from), conversions};
    conversions = conversion;
}

static bool embeds(const Record *whole, const Record *part)
{
    for (const Member *member = whole->members; member != NULL; member = member->next) {
        if (member->type->record != NULL && embeds(member->type->record, part))
            return true;
    }
    return whole == part;
}

typedef struct Slots {
    int all, for_itself;
} Slots;

static void count_slots(const Record *whole, const Record *part, Slots *slots)
{
    for (const Member *member = part->members; member != NULL; member = member->next) {
        const Type *function = type_callee(type_item(member->type));
        if (member->type->record != NULL)
            count_slots(whole, member->type->record, slots);
        if (function == NULL)
            continue;
        const Member *first = function->parameters;
        const Record *receiver = first != NULL ? type_target(first->type)->record : NULL;
        slots->all++;
        slots->for_itself += receiver != NULL && embeds(whole, receiver);
    }
}

static Slots slots_of(const Record *record)
{
    Slots slots = {0, 0};

    count_slots(record, record, &slots);
    return slots;
}

bool is_table(const Record *record)
{
    Slots slots = slots_of(record);

    return slots.all > 0 && slots.for_itself == 0;
}

bool is_linked(const Record *record)
{
    for (const Member *member = record->members; member != NULL; member = member->next) {
        const Type *item = type_item(member->type), *target = type_target(item);
        const Record *linked =
            target->record != NULL ? target->record : type_target(target)->record;
        if (item->record != NULL ? is_linked(item->record)
                                 : linked != NULL && linked->description != NULL)
            return true;
    }
    return slots_of(record).all > 0;
}

/* It has slots of its own, or points to a table. */
static bool takes_messages(const Record *record)
{
    for (const Member *member = record->members; member != NULL; member = member->next) {
        const Record *inner = member->type->record, *target = type_target(member->type)->record;
        if ((inner != NULL && takes_messages(inner)) || (target != NULL && is_table(target)))
            return true;
    }
    return slots_of(record).for_itself > 0;
}

/* Does the name stand among the record's fields, apart from `except` and the structs after it? */
static bool shows_name(const Record *record, const Word *name, const Member *except)
{
    bool is_past = false;

    for (const Member *member = record->members; member != NULL; member = member->next) {
        const Record *inner = member->type->record;
        is_past |= member == except;
        if (member != except && member->name != NULL && member->name->word == name)
            return true;
        if (inner != NULL && !is_past && shows_name(inner, name, NULL))
            return true;
    }
    return false;
}

static bool would_clash(const Record *record, const Member *base, const Record *part)
{
    for (const Member *member = part->members; member != NULL; member = member->next) {
        bool is_inner_base = member->name == NULL || is_base(part, member);
        if (is_inner_base ? would_clash(record, base, member->type->record)
                          : shows_name(record, member->name->word, base))
            return true;
    }
    return false;
}

/* As in struct Line { Point from, to; }. */
static bool has_twin(const Member *member)
{
    for (const Member *other = member->next; other != NULL; other = other->next) {
        if (other->type->record == member->type->record)
            return true;
    }
    return false;
}

/* Is a pointer to `part`, or to what `part` begins with, ever taken as one to `whole`, or the
 * reverse? */
static bool is_ever_cast(const Record *whole, const Record *part)
{
    const Record *inner = part->members != NULL ? part->members->type->record : NULL;

    return is_converted(whole, part) || is_converted(part, whole) ||
           (inner != NULL && is_ever_cast(whole, inner));
}

static bool is_named_as_base(const Member *member)
{
    const char *name = member->name->text;

    return strstr(name, "base") != NULL || strstr(name, "super") != NULL ||
           word_is_among(name, "parent _parent parent_instance parent_class _");
}

bool is_base(const Record *record, const Member *member)
{
    const Record *part = type_struct(member->type);

    if (part == NULL || part->is_union || is_in_union(record, member) ||
        would_clash(record, member, part))
        return false;
    bool is_used_as_base = is_ever_cast(record, part) || is_named_as_base(member);
    if (member != record->members)
        return takes_messages(part) && (is_used_as_base || is_converted(record, record));
    if (has_twin(member))
        return false;
    if (is_used_as_base || is_table(part))
        return true;
    return takes_messages(part) &&
           (member->next == NULL || is_converted(record, NULL) || is_converted(record, record));
}

static bool has_slot_for(const Record *table, const Record *holder)
{
    for (const Member *member = table->members; member != NULL; member = member->next) {
        const Type *function = type_callee(type_item(member->type));
        const Member *first = function != NULL ? function->parameters : NULL;
        const Type *self = first != NULL ? type_target(first->type) : type_basic(TYPE_UNKNOWN);
        if (member->type->record != NULL && has_slot_for(member->type->record, holder))
            return true;
        if (self->kind == TYPE_VOID || (self->record != NULL && (embeds(holder, self->record) ||
                                                                 embeds(self->record, holder))))
            return true;
    }
    return false;
}

bool points_to_its_table(const Record *record, const Member *member)
{
    const Record *table = type_pointed_struct(member->type);

    return table != NULL && is_table(table) &&
           (member == record->members || has_slot_for(table, record) || slots_of(record).all == 0);
}

bool is_in_union(const Record *record, const Member *member)
{
    for (const Member *each = record->members; each != NULL; each = each->next) {
        if (each == member)
            return record->is_union;
        if (each->name == NULL && record_member(each->type->record, member->name->word) == member)
            return record->is_union || is_in_union(each->type->record, member);
    }
    return false;
}

bool has_union(const Record *record)
{
    for (const Member *member = record->members; member != NULL; member = member->next) {
        const Record *inner = type_item(member->type)->record;
        if (inner != NULL && has_union(inner))
            return true;
    }
    return record->is_union;
}

bool may_be_open(const Type *array)
{
    const Token *length = array->bracket + 1;

    return length == array->bracket->mate ||
           (length + 1 == array->bracket->mate && word_is_among(length->text, "0 1"));
}
