/* Splits a count into independent tasks, and uses the board's eight symmetries to skip most.
 *
 * For shards, the tasks and their order depend on N alone. They define the shards, so a change to
 * them would spoil a count whose parts were made by different releases. */
#ifndef COUNT_STARTS_H
#define COUNT_STARTS_H

#include "count/position.h"

/* A board with queens in its middle rows and columns, standing for `weight` turned or mirrored
 * copies of itself. */
typedef struct Start {
    Position position;
    int weight;
} Start;

typedef struct Starts {
    Start *list;
    size_t count, capacity;
    int extra_rows;  /* a task fills this many more, to keep it short */
    uint64_t splits; /* size to the power of extra_rows */
    uint64_t tasks;
} Starts;

/* The caller frees the list. */
Starts starts_for(int size, bool is_sharded);

/* False if task `number`, from 0, has nothing to do. Any evenly spaced set of numbers is a fair
 * sample of the work. */
bool starts_task(const Starts *starts, uint64_t number, Start *task);

#endif
