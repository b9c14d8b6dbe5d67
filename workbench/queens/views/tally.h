/* A view that only counts. print is left out of every figure. */
#ifndef QUEENS_VIEWS_TALLY_H
#define QUEENS_VIEWS_TALLY_H

#include "queens/chain/listener.h"
#include "queens/tracer/event.h"

typedef struct Tally {
    View view;
    uint64_t to_queens[PRINT]; /* by selector */
    uint64_t to_sentinel;
    uint64_t null_tests;
    uint64_t tests_before; /* the watcher's count, when this began */
    bool is_printing;
    uint64_t total;
    int depth;
    uint64_t solutions;
    Solution first;
    uint64_t digest; /* of all the solutions, in order */
} Tally;

void tally_init(Tally *self);

#endif
