/* The memory that the program is known to own: blocks of the heap, and struct and array variables.
 * Objects lie in these. */
#ifndef WATCHER_MEMORY_REGIONS_H
#define WATCHER_MEMORY_REGIONS_H

#include "watcher/code.h"
#include "watcher/memory/names.h"
#include "watcher/memory/spans.h"

/* Regions past the first limit are not known. In one past the second, every byte counts as set. */
enum { MOST_REGIONS = 1000000, LARGEST_FOLLOWED = 1 << 16 };

typedef enum Storage { STORAGE_HEAP, STORAGE_STACK, STORAGE_STATIC } Storage;

typedef struct Region {
    Span span;
    Storage storage;
    Place origin;
    const char *name; /* a variable's */
    uint64_t number;  /* a block's, once it has been shown */
    const Struct
        *record;        /* it holds one of these, or an array of them; NULL if that is not known */
    size_t item_size;   /* of an array variable; otherwise 0 */
    struct Byte *bytes; /* NULL if all of them are set */
} Region;

/* Nothing may overlap it. NULL past the limit. */
Region *regions_add(Region region);
void regions_remove(Region *region);

/* The new bytes are unset, if the old ones were followed. Nothing may lie there. */
void regions_grow(Region *region, size_t size);

/* The first that has a byte in common with these, or NULL. */
Region *regions_find(const void *start, size_t size);

/* The block of the heap that begins here, or NULL. */
Region *regions_block(const void *start);

/* The next in order of address; NULL gives the first. */
Region *regions_after(const Region *region);

/* "heap", "stack" or "static". */
const char *regions_storage_name(const Region *region);

bool regions_have_overflowed(void);

/* The watcher must not fill a new block with a mark, since that would change the run. It keeps a
 * copy instead. Bytes are unset while they are as they were, and nothing has been stored there. */
void regions_start_unset(Region *region, size_t first_unset);
void regions_mark_set(const void *start, size_t size);
bool regions_is_unset(const void *start, size_t size);

/* Only so many of the latest are remembered. */
enum { MOST_FREED_BLOCKS = 4096 };

typedef struct FreedBlock {
    const char *start;
    size_t size;
    Place place;
    Name name; /* of the object at its start, if it had one */
} FreedBlock;

void regions_remember_freed(FreedBlock block);

/* The latest freed block that held this address, or NULL. */
const FreedBlock *regions_freed(const void *address);

#endif
