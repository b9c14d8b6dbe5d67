#include "watcher/events/sends.h"

#include "watcher/events/values.h"
#include "watcher/memory/scalars.h"
#include "watcher/objects/receiver.h"

#include <string.h>

static void add_origin(Facts *facts, const Region *region)
{
    size_t opened = facts_open(facts, FACT_GROUP, "made");

    if (region != NULL) {
        values_add_home(facts, region);
        values_add_place(facts, region->origin);
    }
    facts_close(facts, opened);
}

typedef struct Naming {
    Facts *facts;
    const Span *table;
} Naming;

static bool add_if_name(const Leaf *leaf, void *context)
{
    const Naming *naming = context;
    const char *name = leaf->field->name;
    Value value;

    if (leaf->field->kind != WATCH__TEXT ||
        (strstr(name, "name") == NULL && strstr(name, "Name") == NULL))
        return true;
    if (!scalars_read_in(naming->table, leaf, &value) || value.pointer == NULL)
        return true;
    values_add(naming->facts, "class", leaf->field, value);
    return false;
}

/* The table's own field `name`, or else the name of the table. */
static void add_class(Facts *facts, Object *table)
{
    if (layout_walk(table->record, &(Walk){0, table->span.size, MOST_ITEMS, add_if_name,
                                           &(Naming){facts, &table->span}}))
        facts_add_name(facts, "class", names_of(table).text);
}

static void add_receiver(Facts *facts, const Receiver *receiver, const void *pointer)
{
    Object *object = receiver->object;

    facts_add_name(facts, "to", names_of_receiver(object, pointer).text);
    if (receiver->slot.table != NULL)
        add_class(facts, receiver->slot.table);
    facts_add_name(facts, "struct", object->record->name);
    if (receiver->is_foreign) {
        facts_add_flag(facts, "foreign", true);
        facts_add_name(facts, "own_method", values_function_name(receiver->slot.function));
    }
    if (!object->has_had_a_message)
        add_origin(facts, object->region);
    object->has_had_a_message = true;
}

static void add_freed_receiver(Facts *facts, const FreedBlock *block)
{
    facts_add_name(facts, "to", names_spell(block->name).text);
    size_t opened = facts_open(facts, FACT_GROUP, "freed");
    values_add_place(facts, block->place);
    facts_close(facts, opened);
}

static void add_arguments(Facts *facts, const Call *call)
{
    const Datum *parameters = call->function->parameters;
    size_t opened = facts_open(facts, FACT_GROUP, "arguments");

    for (int i = 0; parameters[i].name != NULL; i++)
        values_add(facts, parameters[i].name, &parameters[i], call->arguments[i]);
    facts_close(facts, opened);
}

ReceiverId sends_describe(Facts *facts, const Call *call)
{
    Receiver receiver = receiver_at(call->receiver, call->site, call->function->address);
    const Object *object = receiver.object;

    if (object != NULL)
        add_receiver(facts, &receiver, call->receiver);
    if (receiver.freed != NULL)
        add_freed_receiver(facts, receiver.freed);
    facts_add_name(facts, "message", receiver.message);
    facts_add_name(facts, "method", call->function->name);
    values_add_place(facts, call->sender);
    add_arguments(facts, call);
    if (object == NULL)
        return (ReceiverId){NULL, 0};
    values_add_fields(facts, "fields", object);
    return (ReceiverId){call->receiver, object->serial};
}

Object *sends_receiver(ReceiverId receiver)
{
    Object *object = objects_among(receiver.address, 1);

    return object != NULL && object->serial == receiver.serial ? object : NULL;
}

void sends_describe_answer(Facts *facts, const Answer *answer, ReceiverId receiver)
{
    const Object *object = sends_receiver(receiver);

    if (answer->has_jumped)
        facts_add_flag(facts, "jumped", true);
    if (answer->datum != NULL)
        values_add(facts, "result", answer->datum, answer->result);
    if (object != NULL)
        values_add_fields(facts, "fields", object);
}
