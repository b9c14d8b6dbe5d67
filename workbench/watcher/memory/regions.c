#include "watcher/memory/regions.h"

#include "base/pool.h"
#include "watcher/memory/memory.h"

#include <string.h>

typedef struct Byte {
    char at_first;
    unsigned char filling;
} Byte;

enum { REMEMBERED = 256 };

static Span *all_regions;
static Region *lately_found[REMEMBERED];
static Region *spare_regions; /* a deleted one stays a Region, since it may be among those */
static int region_count;
static bool has_overflowed, has_end_pointers;

Region *regions_add(const Region *region)
{
    if (region_count == MOST_REGIONS) {
        has_overflowed = true;
        return NULL;
    }
    Region *kept = spare_regions != NULL ? spare_regions : pool_take(sizeof *kept);
    spare_regions = spare_regions != NULL ? (Region *)spare_regions->span.left : NULL;
    *kept = *region;
    kept->keepers = 1;
    kept->is_current = true;
    spans_add(&all_regions, &kept->span);
    region_count++;
    return kept;
}

void regions_take_out(Region *region)
{
    spans_remove(&all_regions, &region->span);
    region_count--;
    region->is_current = false;
}

void regions_delete(Region *region)
{
    pool_give_back(region->bytes, region->span.size * sizeof(Byte));
    region->span.left = (Span *)spare_regions;
    spare_regions = region;
}

Region *regions_find(const void *start, size_t size)
{
    Region **remembered = &lately_found[(uintptr_t)start / 16 % REMEMBERED], *region = *remembered;

    if (region != NULL && region->is_current && size > 0 &&
        (uintptr_t)start - (uintptr_t)region->span.start < region->span.size)
        return region;
    region = (Region *)spans_find(all_regions, start, size);
    if (region != NULL)
        *remembered = region;
    return region;
}

Region *regions_block(const void *start)
{
    Region *region = regions_find(start, 1);

    return region != NULL && region->storage == STORAGE_HEAP && region->span.start == start ? region
                                                                                            : NULL;
}

Region *regions_after(const Region *region)
{
    const char *from = region != NULL ? region->span.start + region->span.size : NULL;

    return regions_find(from, UINTPTR_MAX - (uintptr_t)from);
}

const char *regions_storage_name(const Region *region)
{
    static const char *const storages[STORAGE_UNKNOWN + 1] = {
        [STORAGE_HEAP] = "heap", [STORAGE_STACK] = "stack", [STORAGE_STATIC] = "static"};

    return storages[region->storage];
}

bool regions_have_overflowed(void)
{
    return has_overflowed;
}

void regions_note_end_pointer(Region *region)
{
    region->has_end_pointer = has_end_pointers = true;
}

Region *regions_ending_at(const char *address)
{
    Region *region = has_end_pointers ? regions_find(address - 1, 1) : NULL;

    if (region == NULL || !region->has_end_pointer)
        return NULL;
    return region->span.start + region->span.size == address ? region : NULL;
}

UNSANITIZED static void start_bytes(Region *region, size_t from, Filling filling)
{
    for (size_t i = from; i < region->span.size; i++)
        region->bytes[i] =
            (Byte){(char)(filling == FILLED_NOT ? region->span.start[i] : 0), filling};
}

/* False if it is too large. */
static bool give_it_bytes(Region *region)
{
    if (region->bytes == NULL && region->span.size <= LARGEST_CHECKED) {
        region->bytes = pool_take(region->span.size * sizeof(Byte));
        start_bytes(region, 0, region->filling);
    }
    return region->bytes != NULL;
}

void regions_start_unset(Region *region, size_t first_unset)
{
    if (first_unset >= region->span.size)
        return;
    region->filling = first_unset == 0 ? FILLED_NOT : FILLED_IN_BULK;
    if (give_it_bytes(region) && first_unset > 0)
        start_bytes(region, first_unset, FILLED_NOT);
    region->filling = FILLED_IN_BULK;
}

void regions_copy_fillings(Region *to, const Region *from)
{
    size_t size = to->span.size < from->span.size ? to->span.size : from->span.size;

    if (from->bytes != NULL && give_it_bytes(to))
        memcpy(to->bytes, from->bytes, size * sizeof(Byte));
}

void regions_resize(Region *region, size_t size)
{
    size_t old_size = region->span.size;

    if (region->bytes != NULL && size <= LARGEST_CHECKED) {
        region->bytes = pool_resize(region->bytes, old_size * sizeof(Byte), size * sizeof(Byte));
        region->span.size = size;
        start_bytes(region, old_size, FILLED_NOT);
        return;
    }
    pool_give_back(region->bytes, old_size * sizeof(Byte));
    region->bytes = NULL;
    region->span.size = size;
    regions_start_unset(region, old_size);
}

void regions_note_filled(Region *region, const char *start, size_t size, Filling filling)
{
    size_t offset = (size_t)(start - region->span.start);

    if (filling == FILLED_SINGLY)
        give_it_bytes(region);
    if (region->bytes == NULL) {
        region->filling = FILLED_IN_BULK;
        return;
    }
    for (size_t i = offset; i - offset < size && i < region->span.size; i++)
        region->bytes[i].filling = filling;
}

UNSANITIZED bool regions_is_unset(const Region *region, const char *start, size_t size)
{
    if (region == NULL || region->bytes == NULL)
        return false;
    size_t offset = (size_t)(start - region->span.start);
    if (offset >= region->span.size || region->bytes[offset].filling != FILLED_NOT ||
        !memory_is_readable(region->span.start, region->span.size))
        return false;
    for (size_t i = offset; i - offset < size && i < region->span.size; i++) {
        if (region->bytes[i].filling != FILLED_NOT ||
            region->bytes[i].at_first != region->span.start[i])
            return false;
    }
    return true;
}

Filling regions_filling(const Region *region, const char *address)
{
    size_t offset = region != NULL ? (size_t)(address - region->span.start) : 0;

    if (region == NULL || offset >= region->span.size)
        return FILLED_IN_BULK;
    if (region->bytes == NULL)
        return region->filling;
    if (region->bytes[offset].filling != FILLED_NOT)
        return region->bytes[offset].filling;
    return regions_is_unset(region, address, 1) ? FILLED_NOT : FILLED_IN_BULK;
}
