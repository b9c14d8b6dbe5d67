#include "watcher/objects/lifetimes.h"

#include "watcher/memory/memory.h"
#include "watcher/objects/changes.h"
#include "watcher/objects/following.h"
#include "watcher/objects/gone.h"
#include "watcher/objects/links.h"
#include "watcher/objects/naming.h"

enum { MOST_ITEMS_MADE = 1000 }; /* at once, by an array's initializer */

static void visit_all(Region *region, ObjectVisitor *visit)
{
    objects_visit(region, region->span.start, region->span.size, visit, NULL);
}

void lifetimes_clear(const void *start, size_t size)
{
    for (Region *old; (old = regions_find(start, size)) != NULL;)
        lifetimes_end(old, FATE_ENDED);
    gone_forget(start, size);
}

Region *lifetimes_begin(const Region *region)
{
    lifetimes_clear(region->span.start, region->span.size);
    return regions_add(region);
}

bool lifetimes_is_notable(const Struct *record, const Region *home)
{
    return record != NULL && record->size > 0 &&
           (record->is_linked || home->storage == STORAGE_HEAP);
}

static bool has_a_value(const Region *region, const char *start, size_t size)
{
    char byte = 0;

    for (size_t i = 0; i < size && byte == 0 && memory_read(&byte, start + i, 1); i++)
        continue;
    return byte != 0 && !regions_is_unset(region, start, size);
}

static void make(Object *object)
{
    object->is_made = true;
    if (!object->record->is_table)
        names_give(object);
}

/* An array's item, or a static variable, is left until it holds something. A driver's variables
 * are never shown. */
static void make_items(Region *region)
{
    size_t size = region->record->size, items = region->span.size / size;
    bool is_alone = items == 1 && region->storage != STORAGE_STATIC;

    for (size_t i = 0; i < items && i < MOST_ITEMS_MADE; i++) {
        const char *start = region->span.start + i * size;
        Object *item = is_alone || has_a_value(region, start, size) ? objects_at(start) : NULL;
        if (item != NULL)
            make(item);
    }
}

void lifetimes_announce(Region *region)
{
    if (region->storage == STORAGE_STACK && region->origin.function == NULL)
        return;
    if (lifetimes_is_notable(region->record, region))
        make_items(region);
    if (watching.listener != NULL)
        watching.listener->added(region);
}

void lifetimes_note_store(const void *address, Place place)
{
    Object *object = place.function != NULL ? objects_at(address) : NULL;

    if (object == NULL || object->is_made)
        return;
    if (lifetimes_is_notable(object->record, object->region))
        make(object);
    object->is_made = true;
    if (watching.listener != NULL)
        watching.listener->first_stored(object, place);
}

static void stop_following(Object *object, void *context)
{
    (void)context;
    following_stop(object);
}

static void tell_holders(Object *object, void *context)
{
    (void)context;
    changes_tell_of_end(object);
}

static void remove_if_unseen(Object *object, void *context)
{
    (void)context;
    if (object->name.stem == NULL && object->drawing.number == 0 && object->links_in == NULL &&
        object->inner == NULL)
        objects_delete(object);
}

void lifetimes_take_out(Region *region, Fate fate)
{
    regions_take_out(region);
    region->fate = fate;
}

void lifetimes_bury(Region *region)
{
    visit_all(region, stop_following);
    links_drop(region, 0);
    visit_all(region, tell_holders);
    if (watching.listener != NULL)
        watching.listener->ended(region);
    visit_all(region, remove_if_unseen);

    gone_add(region);
}

void lifetimes_end(Region *region, Fate fate)
{
    lifetimes_take_out(region, fate);
    lifetimes_bury(region);
}
