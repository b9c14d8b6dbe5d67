#include "watcher/objects/changes.h"

#include "base/pool.h"
#include "watcher/memory/layout.h"
#include "watcher/memory/memory.h"

typedef struct Store {
    const char *start;
    size_t size;
    int frame;
    Place place;
} Store;

typedef struct Comparison {
    Object *object;
    Place place;
    bool is_stored; /* the bytes have been written, even if they are as they were */
} Comparison;

static Store *stores;
static size_t store_count, store_capacity;

/* `mask` may be NULL. */
UNSANITIZED static bool differs(const Object *object, size_t offset, size_t size, const char *mask)
{
    for (size_t i = 0; i < size; i++) {
        if ((object->shown[offset + i] ^ object->span.start[offset + i]) &
            (mask != NULL ? mask[i] : ~0))
            return true;
    }
    return false;
}

static bool compare_leaf(const Leaf *leaf, void *context)
{
    const Comparison *self = context;
    const char *start = self->object->span.start + leaf->offset;

    if (leaf->offset + leaf->size > self->object->span.size)
        return true;
    bool is_first_value = self->is_stored && regions_is_unset(start, leaf->size);
    if (!is_first_value && !differs(self->object, leaf->offset, leaf->size, leaf->field->mask))
        return true;
    if (leaf->field->mask == NULL)
        regions_mark_set(start, leaf->size);
    watching.observer->changed(self->object, leaf, self->place);
    return true;
}

/* `start` and `end` may lie outside it. */
static void compare(Comparison *comparison, const char *start, const char *end)
{
    Object *object = comparison->object;
    const Span *span = &object->span;
    size_t from = start > span->start ? (size_t)(start - span->start) : 0;
    size_t to = end < span->start + span->size ? (size_t)(end - span->start) : span->size;

    if (object->shown == NULL || !memory_is_readable(span->start, span->size))
        return;
    if (!comparison->is_stored && !differs(object, from, to - from, NULL))
        return;
    layout_walk(object->record, &(Walk){from, to, SIZE_MAX, compare_leaf, comparison});
    memory_read(object->shown + from, span->start + from, to - from);
}

static void compare_store(const Store *store, bool is_stored)
{
    const char *at = store->start, *end = at + store->size;
    Object *object;

    while (at < end && (object = objects_among(at, (size_t)(end - at))) != NULL) {
        compare(&(Comparison){object, store->place, is_stored}, store->start, end);
        at = object->span.start + object->span.size;
    }
}

static size_t first_store_of(int frame)
{
    size_t first = store_count;

    while (first > 0 && stores[first - 1].frame >= frame)
        first--;
    return first;
}

void changes_settle(int frame)
{
    size_t first = first_store_of(frame);

    for (size_t i = first; i < store_count; i++) {
        compare_store(&stores[i], true);
        regions_mark_set(stores[i].start, stores[i].size);
        objects_tell(MEMORY_STORED, stores[i].start, stores[i].size, stores[i].place);
    }
    store_count = first;
}

void changes_glance(int frame)
{
    for (size_t i = first_store_of(frame); i < store_count; i++) {
        compare_store(&stores[i], false);
        objects_tell(MEMORY_STORED, stores[i].start, stores[i].size, stores[i].place);
    }
}

void changes_look_at(Object *object)
{
    compare(&(Comparison){.object = object}, object->span.start,
            object->span.start + object->span.size);
}

void changes_forget(void)
{
    store_count = 0;
}

void changes_expect(int frame, const void *start, size_t size, Place place)
{
    Object *object = watching.observer->follows_all ? objects_at(start) : NULL;

    if (object != NULL)
        objects_follow(object);
    if (store_count == store_capacity)
        stores = pool_grow(stores, &store_capacity, sizeof *stores);
    stores[store_count++] = (Store){start, size, frame, place};
}
