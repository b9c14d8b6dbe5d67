/* For --complete: the right boards of one size, to be compared with all that exist. */
#ifndef CHECK_COLLECTION_H
#define CHECK_COLLECTION_H

#include "check/board.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Entry {
    uint64_t rows; /* four bits for each column */
    long line;
} Entry;

typedef struct Collection {
    Entry *entries;
    size_t count, capacity;
    int base; /* as its boards have it */
} Collection;

void collection_add(Collection *self, const Board *board);

/* Names one repeated solution and one missing one, if there are any. */
bool collection_find_faults(Collection *self, int size, FILE *out);

#endif
