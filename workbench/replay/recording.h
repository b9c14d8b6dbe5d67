/* A view that keeps a whole run in memory, in the compact form that page/run.js reads. */
#ifndef REPLAY_RECORDING_H
#define REPLAY_RECORDING_H

#include "replay/pool.h"
#include "trace/tracer.h"

/* The recording stops the run past this many messages. */
enum { MOST_MESSAGES = 500000 };

/* How many numbers each kind of row has; recording.c says what they are. */
enum { SEND_WIDTH = 9, TRAIL_WIDTH = 3, TABLE_WIDTH = 3 + SELECTOR_COUNT };

typedef struct Recording {
    View view;
    const char *engine;
    int size;
    bool all;
    const char *class_files; /* as CLASS= has them, or NULL */
    const Outcome *outcome;  /* set when the run is over */
    const Queen *objects[LARGEST_CHAIN + 1];
    Pool sends, trails, tables;
    Pool addresses; /* of vtables */
    char **names;   /* of classes */
    size_t name_count, name_capacity;
    int *codes;
    size_t length, capacity;
} Recording;

void recording_init(Recording *self, int size, bool all, const char *class_files);
void recording_free(Recording *self);

/* Its index among the watched functions, or -1. */
int recording_function(const Function *function);

#endif
