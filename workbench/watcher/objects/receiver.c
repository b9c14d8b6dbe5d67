#include "watcher/objects/receiver.h"

#include "watcher/objects/gone.h"

#include <string.h>

typedef struct Search {
    const Site *site;
    Code function;
    Object *object; /* whose fields are being walked */
    Object *first_table;
    Slot found;
} Search;

static bool walk_from(Search *search, Object *object, size_t from, size_t to, Visitor *visit)
{
    Object *outer = search->object;

    search->object = object;
    bool is_over = !layout_walk(object->record,
                                &(Walk){object->span.size, from, to, MOST_ITEMS, visit, search});
    search->object = outer;
    return is_over;
}

static bool read_leaf(const Search *search, const Leaf *leaf, int kind, Value *value)
{
    return leaf->field->kind == kind && objects_read(search->object, leaf, value);
}

/* Two tables of different structs may each have a slot called `print`. */
static bool is_named_by(const Site *site, const Leaf *leaf)
{
    return strcmp(leaf->field->name, site->slot) == 0 &&
           (*site->table == '\0' || strcmp(leaf->owner->name, site->table) == 0);
}

static bool visit_slot(const Leaf *leaf, void *context)
{
    Search *search = context;
    Value value;

    if (leaf->field->kind != WATCH__CODE ||
        (search->site != NULL && !is_named_by(search->site, leaf)))
        return true;
    if (!read_leaf(search, leaf, WATCH__CODE, &value))
        return true;
    if (search->site == NULL && (value.code == NULL || value.code != search->function))
        return true;
    search->found = (Slot){leaf->field->name, value.code, NULL};
    return false;
}

static bool visit_table(const Leaf *leaf, void *context)
{
    Search *search = context;
    Value value;
    bool may_lead_to_table =
        leaf->field->points_to_table || leaf->field->targets[0].kind == WATCH__UNKNOWN;
    Object *table = may_lead_to_table && read_leaf(search, leaf, WATCH__POINTER, &value)
                        ? objects_at(value.pointer)
                        : NULL;

    if (table == NULL || !table->record->is_table)
        return true;
    if (search->first_table == NULL)
        search->first_table = table;
    if (!walk_from(search, table, 0, table->span.size, visit_slot))
        return true;
    search->found.table = table;
    return false;
}

static Slot find_slot(const Receiver *receiver, const void *pointer, const Site *site,
                      Code function)
{
    Search search = {site != NULL && site->table != NULL ? site : NULL, function, .object = NULL};
    Object *object = receiver->object;
    size_t first = receiver->part.offset, end = first + receiver->part.record->size;

    for (size_t offset = objects_offset(object, pointer);; offset = first) {
        if (walk_from(&search, object, offset, end, visit_slot) ||
            walk_from(&search, object, offset, end, visit_table))
            return search.found;
        if (offset == first)
            return (Slot){.table = search.first_table};
    }
}

/* The struct that the function takes, or else the one that the slot is in. */
static const char *struct_wanted(const Site *site, const Function *method)
{
    if (method != NULL && method->parameters->record != NULL)
        return method->parameters->record->name;
    if (method != NULL && method->takes_first_as != NULL)
        return method->takes_first_as->name;
    return site != NULL ? site->table : NULL;
}

/* The stack may have been given to something that has no hook, so the struct must fit. */
static Object *gone_at(const void *pointer, const Function *method)
{
    Object *gone = gone_object(pointer);
    const Struct *wanted = method != NULL ? method->parameters->record : NULL;

    if (gone == NULL || gone->name.stem == NULL)
        return NULL;
    return wanted == NULL || layout_holds(gone->record, objects_offset(gone, pointer), wanted)
               ? gone
               : NULL;
}

const void *receiver_of(const Call *call)
{
    if (call->holder == NULL || call->function->parameters->kind == WATCH__POINTER)
        return call->receiver;
    const Object *holder = call->receiver == NULL ? objects_at(call->holder) : NULL;
    bool is_object =
        holder != NULL && !(holder->record->is_table && holder->region->storage == STORAGE_STATIC);
    return is_object ? call->holder : call->receiver;
}

Receiver receiver_at(const void *pointer, const Site *site, Code function)
{
    Receiver receiver = {.object = watching.wants_objects ? objects_at(pointer) : NULL};
    const Function *method = function != NULL ? code_function(function) : NULL;
    const Object *object = receiver.object;
    Slot *slot = &receiver.slot;

    if (object != NULL) {
        receiver.part = layout_part_at(object->record, objects_offset(object, pointer),
                                       struct_wanted(site, method));
        *slot = find_slot(&receiver, pointer, site, function);
    } else if (pointer != NULL) {
        receiver.gone = gone_at(pointer, method);
    }
    receiver.message = slot->name == NULL && site != NULL ? site->slot : slot->name;
    receiver.is_foreign = function != NULL && slot->function != NULL && slot->function != function;
    receiver.has_empty_slot = slot->name != NULL && slot->function == NULL && slot->table != NULL;
    return receiver;
}

const char *receiver_slot_holding(Code function)
{
    for (const Region *region = NULL; (region = regions_after(region)) != NULL;) {
        if (region->storage != STORAGE_STATIC || region->record == NULL ||
            !region->record->is_table)
            continue;
        const char *name = receiver_at(region->span.start, NULL, function).message;
        if (name != NULL)
            return name;
    }
    return NULL;
}
