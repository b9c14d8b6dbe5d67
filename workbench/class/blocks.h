/* The blocks that a student's class holds, as AddressSanitizer's allocator reports them. */
#ifndef CLASS_BLOCKS_H
#define CLASS_BLOCKS_H

#include "watch/code.h"

#include <stddef.h>

typedef struct Block {
    const void *start;
    size_t size;
    Place origin; /* the line that allocated it */
} Block;

void blocks_watch(void);

/* The blocks in turn, then NULL. At most 4,096 are known at once. */
const Block *blocks_at(int index);

/* The block that holds this address, or ends nearest before it; NULL if there is none. */
const Block *blocks_before(uintptr_t address);

#endif
