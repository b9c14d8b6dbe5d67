#include "watcher/events/sends.h"

#include "watcher/events/values.h"
#include "watcher/memory/scalars.h"
#include "watcher/objects/slots.h"

#include <string.h>

static void add_origin(Facts *facts, const Region *region)
{
    size_t opened = facts_open(facts, FACT_GROUP, "made");

    if (region != NULL) {
        facts_add(facts, FACT_NAME, "storage", regions_storage_name(region));
        if (region->name != NULL)
            facts_add(facts, FACT_NAME, "variable", region->name);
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
        facts_add(facts, FACT_NAME, "class", names_of(table).text);
}

static void add_foreign(Facts *facts, Slot slot)
{
    const char *own = values_function_name(slot.function);

    facts_add(facts, FACT_PLAIN, "foreign", "true");
    if (own != NULL)
        facts_add(facts, FACT_NAME, "own_method", own);
}

/* Returns the name of her slot, if she has the one that the call goes through. */
static const char *add_receiver(Facts *facts, Object *object, const Call *call)
{
    Slot slot = slots_find(object, call->receiver, call->site, call->function->address);

    facts_add(facts, FACT_NAME, "to", names_of_receiver(object, call->receiver).text);
    if (slot.table != NULL)
        add_class(facts, slot.table);
    facts_add(facts, FACT_NAME, "struct", object->record->name);
    if (slot.function != NULL && slot.function != call->function->address)
        add_foreign(facts, slot);
    if (!object->has_had_a_message)
        add_origin(facts, object->region);
    object->has_had_a_message = true;
    return slot.name;
}

static void add_freed_receiver(Facts *facts, const void *address)
{
    const FreedBlock *block = address != NULL ? regions_freed(address) : NULL;

    if (block == NULL || block->name.stem == NULL || regions_find(address, 1) != NULL)
        return;
    facts_add(facts, FACT_NAME, "to", names_spell(block->name).text);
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

Receiver sends_describe(Facts *facts, const Call *call)
{
    Object *object = objects_at(call->receiver);
    const char *slot = object != NULL ? add_receiver(facts, object, call) : NULL;

    if (object == NULL)
        add_freed_receiver(facts, call->receiver);
    if (slot == NULL && call->site != NULL)
        slot = call->site->slot;
    if (slot != NULL)
        facts_add(facts, FACT_NAME, "message", slot);
    facts_add(facts, FACT_NAME, "method", call->function->name);
    values_add_place(facts, call->sender);
    add_arguments(facts, call);
    if (object == NULL)
        return (Receiver){NULL, 0};
    values_add_fields(facts, "fields", object);
    return (Receiver){call->receiver, object->serial};
}

Object *sends_receiver(Receiver receiver)
{
    Object *object = objects_among(receiver.address, 1);

    return object != NULL && object->serial == receiver.serial ? object : NULL;
}

void sends_describe_answer(Facts *facts, const Answer *answer, Receiver receiver)
{
    const Object *object = sends_receiver(receiver);

    if (answer->has_jumped)
        facts_add(facts, FACT_PLAIN, "jumped", "true");
    if (answer->datum != NULL)
        values_add(facts, "result", answer->datum, answer->result);
    if (object != NULL)
        values_add_fields(facts, "fields", object);
}
