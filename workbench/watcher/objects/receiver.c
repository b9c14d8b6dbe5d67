#include "watcher/objects/receiver.h"

#include "watcher/memory/scalars.h"

#include <string.h>

typedef struct Search {
    const Site *site;
    Code function;
    Object *object; /* whose fields are being walked */
    Object *first_table;
    Slot found;
} Search;

static bool walk_from(Search *search, Object *object, size_t offset, Visitor *visit)
{
    Object *outer = search->object;

    search->object = object;
    bool is_over =
        !layout_walk(object->record, &(Walk){offset, object->span.size, MOST_ITEMS, visit, search});
    search->object = outer;
    return is_over;
}

static bool read_leaf(const Search *search, const Leaf *leaf, int kind, Value *value)
{
    return leaf->field->kind == kind && scalars_read_in(&search->object->span, leaf, value);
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
    Object *table =
        read_leaf(search, leaf, WATCH__POINTER, &value) ? objects_at(value.pointer) : NULL;

    if (table == NULL || !table->record->is_table)
        return true;
    if (search->first_table == NULL)
        search->first_table = table;
    if (!walk_from(search, table, 0, visit_slot))
        return true;
    search->found.table = table;
    return false;
}

static Slot find_slot(Object *object, const void *pointer, const Site *site, Code function)
{
    Search search = {site != NULL && site->table != NULL ? site : NULL, function, .object = NULL};

    for (size_t offset = (size_t)((const char *)pointer - object->span.start);; offset = 0) {
        if (walk_from(&search, object, offset, visit_slot) ||
            walk_from(&search, object, offset, visit_table))
            return search.found;
        if (offset == 0)
            return (Slot){.table = search.first_table};
    }
}

Receiver receiver_at(const void *pointer, const Site *site, Code function)
{
    Receiver receiver = {.object = watching.wants_objects ? objects_at(pointer) : NULL};
    Slot *slot = &receiver.slot;

    if (receiver.object != NULL)
        *slot = find_slot(receiver.object, pointer, site, function);
    else if (pointer != NULL && regions_find(pointer, 1) == NULL)
        receiver.freed = regions_freed(pointer);
    if (receiver.freed != NULL && receiver.freed->name.stem == NULL)
        receiver.freed = NULL;
    receiver.message = slot->name == NULL && site != NULL ? site->slot : slot->name;
    receiver.is_foreign = function != NULL && slot->function != NULL && slot->function != function;
    receiver.has_empty_slot = slot->name != NULL && slot->function == NULL && slot->table != NULL;
    return receiver;
}
