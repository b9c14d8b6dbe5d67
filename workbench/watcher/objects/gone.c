#include "watcher/objects/gone.h"

/* So many of the latest freed blocks are found by their address. */
enum { MOST_FREED_BLOCKS = 4096 };

static Span *gone_regions;
static Region *freed_blocks[MOST_FREED_BLOCKS];
static uint64_t freed_count;

static void delete_visited(Object *object, void *context)
{
    (void)context;
    objects_delete(object);
}

void gone_release(Region *region)
{
    if (--region->keepers > 0)
        return;
    objects_visit(region, region->span.start, region->span.size, delete_visited, NULL);
    regions_delete(region);
}

static void stop_finding(Region *region)
{
    if (!region->is_findable)
        return;
    region->is_findable = false;
    spans_remove(&gone_regions, &region->span);
    gone_release(region);
}

void gone_forget(const void *start, size_t size)
{
    for (Span *old; (old = spans_find(gone_regions, start, size)) != NULL;)
        stop_finding((Region *)old);
}

void gone_add(Region *region)
{
    bool is_of_use = region->storage == STORAGE_HEAP || region->objects != NULL;
    if (!is_of_use || regions_find(region->span.start, region->span.size) != NULL) {
        gone_release(region);
        return;
    }
    gone_forget(region->span.start, region->span.size);
    region->is_findable = true;
    spans_add(&gone_regions, &region->span);
    if (region->storage == STORAGE_STACK)
        return; /* the next variable there will take its place */
    Region **oldest = &freed_blocks[freed_count++ % MOST_FREED_BLOCKS];
    if (*oldest != NULL) {
        stop_finding(*oldest);
        gone_release(*oldest);
    }
    *oldest = region;
    region->keepers++;
}

Region *gone_region(const void *start, size_t size)
{
    return (Region *)spans_find(gone_regions, start, size);
}

Object *gone_object(const void *address)
{
    const Region *region = gone_region(address, 1);

    return region != NULL ? objects_in(region, address) : NULL;
}
