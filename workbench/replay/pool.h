/* Rows of numbers, each kept once. A run repeats the same few, so it can refer to them by index. */
#ifndef REPLAY_POOL_H
#define REPLAY_POOL_H

#include <stddef.h>
#include <stdio.h>

enum { POOL_WIDTH = 10, POOL_HINTS = 1021 };

typedef struct Row {
    int numbers[POOL_WIDTH];
} Row;

typedef struct Pool {
    Row *rows;
    size_t count, capacity;
    size_t hints[POOL_HINTS]; /* by hash: where to look first */
} Pool;

/* Returns the row's index. */
int pool_add(Pool *self, Row row);

/* As a JSON array of arrays, each of the first `width` numbers. */
void pool_write(const Pool *self, int width, FILE *out);

#endif
