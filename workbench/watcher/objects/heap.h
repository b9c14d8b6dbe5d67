/* The blocks that watched code gets from malloc, and gives back. */
#ifndef WATCHER_OBJECTS_HEAP_H
#define WATCHER_OBJECTS_HEAP_H

#include "watcher/memory/regions.h"
#include "watcher/objects/names.h"

/* Only so many of the latest are remembered. */
enum { MOST_FREED_BLOCKS = 4096 };

typedef struct FreedBlock {
    const char *start;
    size_t size;
    Place place;
    Name name; /* of the object at its start, if she had one */
} FreedBlock;

/* `start` may be NULL in each. The bytes from `first_unset` on hold whatever was there. */
void heap_add(const void *start, size_t size, size_t first_unset);
void heap_remove(const void *start);
void heap_resize(uintptr_t old_start, const void *start, size_t size);

/* The block that begins here, or NULL. */
Region *heap_block(const void *start);

/* The latest freed block that held this address, or NULL. */
const FreedBlock *heap_freed(const void *address);

#endif
