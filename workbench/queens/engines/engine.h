/* An engine is one way to search. It tells a listener what it finds, and prints nothing. */
#ifndef QUEENS_ENGINES_ENGINE_H
#define QUEENS_ENGINES_ENGINE_H

#include "queens/chain/chain.h"

#include <stdint.h>

/* Far more than one machine will finish, and its count still fits in 64 bits. */
enum { LARGEST_COUNT = 27 };

typedef struct Engine {
    const char *name;
    int largest_size;
    const ChainKind *chain; /* the objects to watch, or NULL if it has none */
    bool shows_steps;       /* whether it calls the listener's `stepped` */
    Solver *solve;          /* at full speed; NULL if it can only count, or only be watched */
} Engine;

extern const Engine sentinel_engine, null_engine, backtrack_engine, bitmask_engine, fast_engine;

/* These two read a command line, and exit with a message if it is wrong. */
const Engine *engine_named(const char *name);

/* The message for too large an N recommends `further`, unless that is NULL. */
int engine_size(const char *text, const Engine *engine, const Engine *further);

#endif
