#include "base/pool.h"

#include "platform/platform.h"

#include <string.h>

enum { SMALLEST_POWER = 4, POWERS = 64, POOL_CHUNK = 1 << 16 };

typedef struct Spare {
    struct Spare *next;
} Spare;

static Spare *spares[POWERS]; /* by size: 2 to that power */

static int power_for(size_t size)
{
    return size <= 1 << SMALLEST_POWER ? SMALLEST_POWER : POWERS - __builtin_clzll(size - 1);
}

void pool_give_back(void *block, size_t size)
{
    Spare *spare = block, **list = &spares[power_for(size)];

    if (spare == NULL)
        return;
    spare->next = *list;
    *list = spare;
}

void *pool_take(size_t size)
{
    int power = power_for(size);
    size_t rounded = (size_t)1 << power;
    Spare *spare = spares[power];

    if (spare != NULL) {
        spares[power] = spare->next;
        return memset(spare, 0, size);
    }
    char *pages = pages_take(rounded > POOL_CHUNK ? rounded : POOL_CHUNK);
    for (size_t at = rounded; at < POOL_CHUNK; at += rounded)
        pool_give_back(pages + at, rounded);
    return pages;
}

void *pool_resize(void *block, size_t old_size, size_t size)
{
    if (power_for(size) == power_for(old_size))
        return block;
    void *other = memcpy(pool_take(size), block, size < old_size ? size : old_size);
    pool_give_back(block, old_size);
    return other;
}

void *pool_grow(const void *items, size_t *capacity, size_t item_size)
{
    size_t old_size = *capacity * item_size;
    void *larger = pool_take(2 * old_size + 64 * item_size);

    if (items != NULL)
        memcpy(larger, items, old_size);
    *capacity = 2 * *capacity + 64;
    return larger;
}
