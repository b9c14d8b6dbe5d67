#include "watcher/events/sends.h"

#include "watcher/calls/frames.h"
#include "watcher/events/values.h"
#include "watcher/objects/naming.h"
#include "watcher/objects/receiver.h"

#include <string.h>

static void add_origin(Facts *facts, const Region *region)
{
    size_t opened = facts_open(facts, FACT_GROUP, "made");

    if (region->storage != STORAGE_UNKNOWN) {
        values_add_home(facts, region);
        values_add_place(facts, region->asked_at);
    }
    facts_close(facts, opened);
}

typedef struct Naming {
    Facts *facts;
    const Object *table;
} Naming;

static bool add_if_name(const Leaf *leaf, void *context)
{
    const Naming *naming = context;
    const char *name = leaf->field->name;
    Value value;

    if (leaf->field->kind != WATCH__TEXT ||
        (strstr(name, "name") == NULL && strstr(name, "Name") == NULL))
        return true;
    if (!objects_read(naming->table, leaf, &value) || value.pointer == NULL)
        return true;
    values_add(naming->facts, "class", leaf->field, value);
    return false;
}

/* The table's own field `name`, or else the name of the table. */
static void add_class(Facts *facts, Object *table)
{
    if (layout_walk(table->record, &(Walk){table->span.size, 0, table->span.size, MOST_ITEMS,
                                           add_if_name, &(Naming){facts, table}}))
        facts_add_name(facts, "class", names_of(table).text);
}

typedef struct Pointing {
    const Object *object;
    const void *target;
} Pointing;

static bool points_elsewhere(const Leaf *leaf, void *context)
{
    const Pointing *pointing = context;
    Value value;

    return leaf->field->kind != WATCH__POINTER || !objects_read(pointing->object, leaf, &value) ||
           value.pointer != pointing->target;
}

/* The table has been named, or belongs to an object that the receiver points to, or a method has
 * passed its own object on. */
static bool is_like_super(const Object *object, const Call *call)
{
    size_t size = object->span.size;

    if (call->site == NULL || !call->site->is_from_object || calls.top->receiver == call->receiver)
        return true;
    return call->holder != NULL &&
           !layout_walk(object->record, &(Walk){size, 0, size, 1, points_elsewhere,
                                                &(Pointing){object, call->holder}});
}

static void add_receiver(Facts *facts, const Receiver *receiver, const void *pointer,
                         const Call *call)
{
    Object *object = receiver->object;

    facts_add_name(facts, "to", names_of_receiver(object, pointer, &receiver->part).text);
    if (receiver->slot.table != NULL)
        add_class(facts, receiver->slot.table);
    facts_add_name(facts, "struct", receiver->part.record->name);
    if (receiver->is_foreign) {
        facts_add_flag(facts, "foreign", true);
        facts_add_name(facts, "own_method", values_function_name(receiver->slot.function));
        if (is_like_super(object, call))
            facts_add_flag(facts, "super", true);
    }
    if (!object->has_had_a_message)
        add_origin(facts, object->region);
    object->has_had_a_message = object->is_settled = true;
}

static void add_gone_receiver(Facts *facts, const Object *gone)
{
    facts_add_name(facts, "to", names_spell(gone->name).text);
    size_t opened = facts_open(facts, FACT_GROUP, "freed");
    values_add_place(facts, gone->region->students_end);
    if (gone->region->fate != FATE_FREED)
        facts_add_name(facts, "by", gone->region->fate == FATE_MOVED ? "realloc" : "block");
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
    const void *pointer = receiver_of(call);
    Receiver receiver = receiver_at(pointer, call->site, call->function->address);
    const Object *object = receiver.object;

    if (object != NULL)
        add_receiver(facts, &receiver, pointer, call);
    if (receiver.gone != NULL)
        add_gone_receiver(facts, receiver.gone);
    facts_add_name(facts, "message", receiver.message);
    facts_add_name(facts, "method", call->function->name);
    values_add_place(facts, call->sender);
    add_arguments(facts, call);
    if (object == NULL)
        return (ReceiverId){.address = NULL};
    values_add_fields(facts, "fields", object, &receiver.part);
    bool is_member = *receiver.part.path.text != '\0';
    return (ReceiverId){pointer, object->serial, is_member ? receiver.part.record : NULL};
}

Object *sends_receiver(ReceiverId receiver)
{
    Object *object = objects_at(receiver.address);

    return object != NULL && object->serial == receiver.serial ? object : NULL;
}

Part sends_part(ReceiverId receiver, const Object *object)
{
    size_t offset = receiver.member != NULL ? objects_offset(object, receiver.address) : 0;

    return layout_part_at(object->record, offset,
                          receiver.member != NULL ? receiver.member->name : NULL);
}

void sends_describe_answer(Facts *facts, const Answer *answer, ReceiverId receiver)
{
    const Object *object = sends_receiver(receiver);

    if (answer->has_jumped)
        facts_add_flag(facts, "jumped", true);
    if (answer->datum != NULL)
        values_add(facts, "result", answer->datum, answer->result);
    if (object == NULL)
        return;
    Part part = sends_part(receiver, object);
    values_add_fields(facts, "fields", object, &part);
}
