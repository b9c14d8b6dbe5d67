/* An engine is one way to search. It tells a listener what it finds, and prints nothing. */
#ifndef ENGINES_ENGINE_H
#define ENGINES_ENGINE_H

#include "count/job.h"
#include "queen.h"

#include <stdint.h>

enum { LARGEST_BOARD = 32, LARGEST_CHAIN = 20 };

typedef struct Solution {
    int size;
    int rows[LARGEST_BOARD]; /* rows[0] is the row, from 1, of the queen in column 1 */
    const Queen *last;       /* the rightmost queen, or NULL if the engine has no chain */
} Solution;

typedef enum Step { STEP_SAFE, STEP_UNSAFE, STEP_PLACE, STEP_REMOVE } Step;

/* Put a Listener first in a struct of your own to give it state. */
typedef struct Listener Listener;
struct Listener {
    /* Returns true to hear of the next solution too. */
    bool (*solved)(Listener *self, const Solution *solution);

    /* Optional: an object has joined a chain, and has had no message yet. The sentinel's column
     * is 0. A listener that leaves the search with longjmp must free the queens. */
    void (*joined)(Listener *self, Queen *object, int column);

    /* Optional: the backtracker has taken a step. Rows and columns count from 1. */
    void (*stepped)(Listener *self, Step step, int row, int column);
};

/* Which of the listener's optional functions an engine calls. */
typedef enum Shows { SHOWS_NOTHING, SHOWS_OBJECTS, SHOWS_STEPS } Shows;

typedef struct Engine {
    const char *name;
    int largest_size;
    Shows shows;
    void (*solve)(int size, Listener *listener); /* NULL if it can only count */
    uint64_t (*count)(const CountJob *job);      /* NULL if it counts by solving */
} Engine;

extern const Engine sentinel_engine, null_engine, backtrack_engine, bitmask_engine, fast_engine;

/* Counts the solutions with any engine. */
uint64_t engine_count(const Engine *engine, const CountJob *job);

#endif
