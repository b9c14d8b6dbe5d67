/* An engine is one way to search. It tells a listener what it finds, and prints nothing. */
#ifndef ENGINES_ENGINE_H
#define ENGINES_ENGINE_H

#include "chain/chain.h"

#include <stdint.h>

struct CountJob; /* see count/job.h */

typedef struct Engine {
    const char *name;
    int largest_size;
    const ChainKind *chain; /* the objects to watch, or NULL if it has none */
    bool shows_steps;       /* whether it calls the listener's `stepped` */
    bool is_tuned;          /* whether it heeds a job's kernel, threads and shard */
    Solver *solve;          /* at full speed; NULL if it can only count, or only be watched */
    uint64_t (*count)(const struct CountJob *job); /* NULL if it counts by solving */
} Engine;

extern const Engine sentinel_engine, null_engine, backtrack_engine, bitmask_engine, fast_engine;

/* Searches, and explains a chain that crashes or runs away. */
Fault engine_solve(const Engine *engine, int size, Listener *listener);

/* Counts the solutions with any engine. Nothing is watched. */
uint64_t engine_count(const Engine *engine, const struct CountJob *job);

#endif
