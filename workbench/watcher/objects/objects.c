#include "watcher/objects/objects.h"

#include "base/pool.h"
#include "watcher/memory/layout.h"
#include "watcher/memory/memory.h"

Watching watching;

static Span *all_objects;
static uint64_t objects_made;

void objects_tell(MemoryEvent event, const void *start, size_t size, Place place)
{
    if (watching.listener != NULL)
        watching.listener(event, start, size, place);
}

void objects_follow(Object *object)
{
    if (watching.observer->changed == NULL || object->shown != NULL ||
        object->span.size > LARGEST_FOLLOWED)
        return;
    object->shown = pool_take(object->span.size);
    memory_read(object->shown, object->span.start, object->span.size);
}

Object *objects_among(const void *start, size_t size)
{
    return (Object *)spans_find(all_objects, start, size);
}

static void remove_object(Object *object)
{
    spans_remove(&all_objects, &object->span);
    pool_give_back(object->shown, object->span.size);
    pool_give_back(object, sizeof *object);
}

void objects_remove_among(const void *start, size_t size)
{
    Object *object;

    while ((object = objects_among(start, size)) != NULL)
        remove_object(object);
}

static size_t room_at(const char *start, const Region *region)
{
    return region != NULL ? region->span.size - (size_t)(start - region->span.start) : SIZE_MAX;
}

static Object *add_object(const char *start, const Struct *record, const Region *region)
{
    size_t room = room_at(start, region), size = record->size < room ? record->size : room;
    Object *object = pool_take(sizeof *object);

    objects_remove_among(start, size);
    *object = (Object){{.start = start, .size = size}, record, region, .serial = ++objects_made};
    spans_add(&all_objects, &object->span);
    return object;
}

/* The items of an array become objects only when they are met. */
Object *objects_at(const void *address)
{
    Object *object = objects_among(address, 1);
    const Region *region = object == NULL ? regions_find(address, 1) : NULL;

    if (region == NULL || region->record == NULL || region->record->size == 0)
        return object;
    size_t offset = (size_t)((const char *)address - region->span.start) % region->record->size;
    object = add_object((const char *)address - offset, region->record, region);
    object->is_certain = true;
    return object;
}

static bool begins_a_block(const char *start, const Region *region)
{
    return region != NULL && region->storage == STORAGE_HEAP && region->span.start == start;
}

/* As in `Rook *rook = malloc(sizeof(Queen))`, where the pointer says more than the size does. */
static bool is_first_use(const Object *object, const char *pointer)
{
    const Region *region = object->region;

    return !object->has_been_used && begins_a_block(pointer, region) &&
           object->span.size == region->span.size;
}

static bool may_grow_into(const Object *object, const char *pointer, const Struct *record)
{
    return !object->is_certain && pointer == object->span.start &&
           layout_holds(record, 0, object->record) &&
           record->size <= room_at(pointer, object->region);
}

/* A program that shares out its own memory gives no sign when it uses a piece again. */
static bool may_be_replaced(const Object *object, const void *self)
{
    return !object->is_certain && !begins_a_block(object->span.start, object->region) &&
           objects_among(self, 1) != object;
}

static void note_miscast(Object *object, const Struct *as, Place place)
{
    const Observer *observer = watching.observer;

    if (object->miscast_as != NULL && layout_is_same(object->miscast_as, as))
        return;
    object->miscast_as = as;
    if (observer->miscast != NULL)
        observer->miscast(object, as, place);
}

/* If it was there before as a smaller struct, it keeps its name. */
static void settle_on(const char *pointer, const Struct *record, const Object *earlier)
{
    const Region *region = regions_find(pointer, 1);
    Object was = earlier != NULL ? *earlier : (Object){.serial = 0};

    if (region == NULL &&
        (regions_find(pointer, record->size) != NULL || regions_freed(pointer) != NULL ||
         !memory_is_readable(pointer, record->size)))
        return;
    Object *object = add_object(pointer, record, region);
    object->has_been_used = true;
    object->is_certain = begins_a_block(pointer, region) && object->span.size == region->span.size;
    if (was.name.stem == NULL)
        return;
    object->name = was.name;
    object->serial = was.serial;
    object->has_had_a_message = was.has_had_a_message;
    objects_follow(object);
}

void objects_use(const void *pointer, const Struct *record, Place place, const void *self)
{
    Object *object = objects_at(pointer);
    size_t offset = object != NULL ? (size_t)((const char *)pointer - object->span.start) : 0;

    if (object != NULL && layout_holds(object->record, offset, record))
        object->has_been_used = true;
    else if (object != NULL &&
             (is_first_use(object, pointer) || may_grow_into(object, pointer, record)))
        settle_on(pointer, record, object);
    else if (object == NULL || may_be_replaced(object, self))
        settle_on(pointer, record, NULL);
    else
        note_miscast(object, record, place);
}

void objects_clear(const void *start, size_t size)
{
    Region *old;

    while ((old = regions_find(start, size)) != NULL)
        objects_remove_region(old);
    objects_tell(MEMORY_ENDED, start, size, (Place){NULL, 0});
    objects_remove_among(start, size);
}

Region *objects_add_region(Region region)
{
    objects_clear(region.span.start, region.span.size);
    return regions_add(region);
}

void objects_remove_region(Region *region)
{
    objects_tell(MEMORY_ENDED, region->span.start, region->span.size, (Place){NULL, 0});
    objects_remove_among(region->span.start, region->span.size);
    regions_remove(region);
}
