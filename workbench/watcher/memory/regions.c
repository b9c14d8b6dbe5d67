#include "watcher/memory/regions.h"

#include "base/pool.h"
#include "watcher/memory/memory.h"

#include <string.h>

typedef struct Byte {
    char at_first;
    bool is_set;
} Byte;

static Span *all_regions;
static int region_count;
static bool has_overflowed;
static FreedBlock freed_blocks[MOST_FREED_BLOCKS];
static uint64_t freed_count;

Region *regions_add(Region region)
{
    if (region_count == MOST_REGIONS) {
        has_overflowed = true;
        return NULL;
    }
    Region *kept = pool_take(sizeof *kept);
    *kept = region;
    spans_add(&all_regions, &kept->span);
    region_count++;
    return kept;
}

void regions_remove(Region *region)
{
    spans_remove(&all_regions, &region->span);
    region_count--;
    pool_give_back(region->bytes, region->span.size * sizeof(Byte));
    pool_give_back(region, sizeof *region);
}

Region *regions_find(const void *start, size_t size)
{
    return (Region *)spans_find(all_regions, start, size);
}

Region *regions_block(const void *start)
{
    Region *region = regions_find(start, 1);

    return region != NULL && region->storage == STORAGE_HEAP && region->span.start == start ? region
                                                                                            : NULL;
}

void regions_remember_freed(FreedBlock block)
{
    freed_blocks[freed_count++ % MOST_FREED_BLOCKS] = block;
}

const FreedBlock *regions_freed(const void *address)
{
    for (uint64_t age = 1; age <= freed_count && age <= MOST_FREED_BLOCKS; age++) {
        const FreedBlock *freed = &freed_blocks[(freed_count - age) % MOST_FREED_BLOCKS];
        if ((uintptr_t)address - (uintptr_t)freed->start < freed->size)
            return freed;
    }
    return NULL;
}

Region *regions_after(const Region *region)
{
    const char *from = region != NULL ? region->span.start + region->span.size : NULL;

    return regions_find(from, UINTPTR_MAX - (uintptr_t)from);
}

const char *regions_storage_name(const Region *region)
{
    static const char *const storages[] = {
        [STORAGE_HEAP] = "heap", [STORAGE_STACK] = "stack", [STORAGE_STATIC] = "static"};

    return storages[region->storage];
}

bool regions_have_overflowed(void)
{
    return has_overflowed;
}

UNSANITIZED void regions_start_unset(Region *region, size_t first_unset)
{
    if (region->span.size > LARGEST_FOLLOWED || first_unset >= region->span.size)
        return;
    region->bytes = pool_take(region->span.size * sizeof(Byte));
    for (size_t i = 0; i < region->span.size; i++)
        region->bytes[i] = (Byte){region->span.start[i], i < first_unset};
}

void regions_grow(Region *region, size_t size)
{
    Byte *old = region->bytes;
    size_t old_size = region->span.size;

    region->span.size = size;
    region->bytes = NULL;
    if (old != NULL)
        regions_start_unset(region, 0);
    if (old != NULL && region->bytes != NULL)
        memcpy(region->bytes, old, old_size * sizeof(Byte));
    pool_give_back(old, old_size * sizeof(Byte));
}

/* Those of the first region that the bytes lie in. Cuts `size` down to that region's end. */
static Byte *bytes_at(const char *start, size_t *size)
{
    const Region *region = regions_find(start, 1);

    if (region == NULL || region->bytes == NULL)
        return NULL;
    size_t offset = (size_t)(start - region->span.start);
    if (*size > region->span.size - offset)
        *size = region->span.size - offset;
    return region->bytes + offset;
}

void regions_mark_set(const void *start, size_t size)
{
    Byte *bytes = bytes_at(start, &size);

    for (size_t i = 0; bytes != NULL && i < size; i++)
        bytes[i].is_set = true;
}

UNSANITIZED bool regions_is_unset(const void *start, size_t size)
{
    const Byte *bytes = bytes_at(start, &size);

    if (bytes == NULL || !memory_is_readable(start, size))
        return false;
    for (size_t i = 0; i < size; i++) {
        if (bytes[i].is_set || bytes[i].at_first != ((const char *)start)[i])
            return false;
    }
    return true;
}
