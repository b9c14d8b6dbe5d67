#define _DEFAULT_SOURCE 1  /* NOLINT(bugprone-reserved-identifier): for MAP_ANON */
#define _DARWIN_C_SOURCE 1 /* NOLINT(bugprone-reserved-identifier) */
#include "base/pool.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SMALLEST_POWER = 4, POWERS = 64, POOL_CHUNK = 1 << 16 };

typedef struct Spare {
    struct Spare *next;
} Spare;

static Spare *spares[POWERS]; /* by size: 2 to that power */

static int power_for(size_t size)
{
    int power = SMALLEST_POWER;

    while ((size_t)1 << power < size)
        power++;
    return power;
}

static char *fresh_pages(size_t size)
{
    char *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);

    if (pages == MAP_FAILED) {
        fputs("queens: out of memory\n", stderr);
        _exit(2);
    }
    return pages;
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
    char *pages = fresh_pages(rounded > POOL_CHUNK ? rounded : POOL_CHUNK);
    for (size_t at = rounded; at < POOL_CHUNK; at += rounded)
        pool_give_back(pages + at, rounded);
    return pages;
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
