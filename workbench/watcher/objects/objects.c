#include "watcher/objects/objects.h"

#include "base/pool.h"
#include "watcher/memory/scalars.h"

Watching watching;

static uint64_t objects_made;

Object *objects_new(Region *region, const char *start, size_t size, const Struct *record)
{
    Object *object = pool_take(sizeof *object);

    object->span = (Span){.start = start, .size = size};
    object->record = record;
    object->region = region;
    object->serial = ++objects_made;
    return object;
}

void objects_delete(Object *object)
{
    if (objects_is_plain(object))
        object->region->plain = NULL;
    else
        spans_remove(objects_set(object), &object->span);
    pool_give_back(object->marks, object->span.size * sizeof *object->marks);
    object->serial = 0;
    pool_give_back(object, sizeof *object);
}

size_t objects_size_for(const Region *region, const Object *outer, const char *start,
                        const Struct *record)
{
    const Span *home = outer != NULL ? &outer->span : &region->span;
    size_t room = home->size - (size_t)(start - home->start);
    bool has_the_block = outer == NULL && start == home->start && region->record == NULL;

    return record->size > room || (has_the_block && layout_is_open(record)) ? room : record->size;
}

Object *objects_in(const Region *region, const void *address)
{
    Object *object = (Object *)spans_find(region->objects, address, 1), *inner;

    while (object != NULL && object->inner != NULL &&
           (inner = (Object *)spans_find(object->inner, address, 1)) != NULL)
        object = inner;
    return object;
}

/* The items of an array become objects only when they are met. */
Object *objects_at(const void *address)
{
    Region *region = regions_find(address, 1);
    Object *object = region != NULL ? objects_in(region, address) : NULL;

    if (object != NULL || region == NULL || region->record == NULL || region->record->size == 0)
        return object;
    const Struct *record = region->record;
    const char *start =
        (const char *)address - (size_t)((const char *)address - region->span.start) % record->size;
    if (spans_find(region->objects, start, record->size) != NULL)
        return NULL;
    object = objects_new(region, start, objects_size_for(region, NULL, start, record), record);
    object->is_certain = true;
    object->has_been_used = region->storage != STORAGE_HEAP;
    spans_add(&region->objects, &object->span);
    return object;
}

Object *objects_plain(Region *region)
{
    const Struct *record = region->items != NULL ? region->items : layout_for_items(NULL);

    if (region->plain == NULL)
        region->plain = objects_new(region, region->span.start, region->span.size, record);
    return region->plain;
}

void objects_note_target(Object *object, const Datum *pointer)
{
    Datum items = {"",
                   pointer->targets[0].kind,
                   .size = pointer->targets[0].size,
                   .constants = pointer->constants,
                   .targets = {pointer->targets[1]},
                   .is_open = true};

    if (!objects_is_plain(object) || object->record->size > 0 || object->region->objects != NULL ||
        object->region->name != NULL || objects_is_gone(object))
        return;
    if (pointer->kind == WATCH__TEXT)
        items = (Datum){"", WATCH__CHAR, .size = 1, .is_open = true};
    if (items.size == 0)
        return;
    object->record = layout_for_items(&items);
    if (watching.listener != NULL)
        watching.listener->reshaped(object);
}

static void visit_set(Span *const *set, const char *start, const char *end, ObjectVisitor *visit,
                      void *context)
{
    Object *object;

    for (const char *at = start;
         at < end && (object = (Object *)spans_find(*set, at, (size_t)(end - at))) != NULL;) {
        at = object->span.start + object->span.size;
        if (object->inner != NULL)
            visit_set(&object->inner, start, end, visit, context);
        visit(object, context);
    }
}

void objects_visit(Region *region, const char *start, size_t size, ObjectVisitor *visit,
                   void *context)
{
    visit_set(&region->objects, start, start + size, visit, context);
    if (region->plain != NULL)
        visit(region->plain, context);
}

void objects_walk(const Object *object, size_t most_items, Visitor *visit, void *context)
{
    size_t size = object->span.size;

    layout_walk(object->record, &(Walk){size, 0, SIZE_MAX, most_items, visit, context});
}

bool objects_holds_structs(const Object *object, const Leaf *leaf)
{
    if (objects_is_plain(object))
        return object->region->objects != NULL;
    return object->inner != NULL &&
           spans_find(object->inner, object->span.start + leaf->offset, leaf->size) != NULL;
}

bool objects_read(const Object *object, const Leaf *leaf, Value *value)
{
    return leaf->offset + leaf->size <= object->span.size &&
           scalars_read(leaf, object->span.start + leaf->offset, object->region, value);
}
