/* For --complete: the right boards of one size, to be compared with all that exist. */
#ifndef CHECK_COLLECTION_H
#define CHECK_COLLECTION_H

#include "check/reader.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Entry {
    uint64_t rows; /* four bits for each column */
    long line;
} Entry;

typedef struct Collection {
    Entry *entries;
    size_t count, capacity;
} Collection;

void collection_add(Collection *self, const Board *board, int base);

/* Names one repeated solution and one missing one, if there are any. */
bool collection_find_faults(Collection *self, int size, int base, FILE *out);

#endif
