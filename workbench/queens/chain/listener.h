/* How a search reports what it finds. It prints nothing itself. */
#ifndef QUEENS_CHAIN_LISTENER_H
#define QUEENS_CHAIN_LISTENER_H

#include "queen.h"

enum { LARGEST_BOARD = 32 };

typedef struct Solution {
    int size;
    int rows[LARGEST_BOARD]; /* rows[0] is the row, from 1, of the queen in column 1 */
    const Queen *last;       /* the rightmost queen, or NULL if the search has no chain */
} Solution;

typedef enum Step { STEP_SAFE, STEP_UNSAFE, STEP_PLACE, STEP_REMOVE } Step;

/* Put a Listener first in a struct of your own to give it state. */
typedef struct Listener Listener;
struct Listener {
    /* Returns true to hear of the next solution too. */
    bool (*solved)(Listener *self, const Solution *solution);

    /* Optional: an object has joined a chain. Column 0 is the chain's end, which may be NULL. */
    void (*joined)(Listener *self, Queen *object, int column);

    /* Optional: the backtracker has taken a step. Rows and columns count from 1. */
    void (*stepped)(Listener *self, Step step, int row, int column);
};

typedef void Solver(int size, Listener *listener);

#endif
