#include "instrument/roles.h"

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

bool is_base(const Record *record, const Member *member)
{
    const Record *part = type_struct(member->type);

    if (part == NULL)
        return false;
    bool leads = member == record->members && !has_twin(member);
    return (leads || takes_messages(part)) && !would_clash(record, member, part);
}
