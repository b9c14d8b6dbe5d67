/* A view that keeps a whole run in memory, in the compact form that page/run.js reads. */
#ifndef REPLAY_RECORDING_H
#define REPLAY_RECORDING_H

#include "chain/chain.h"
#include "replay/embedded.h"
#include "trace/event.h"

/* The recording stops the run past this many messages. */
enum { MOST_MESSAGES = 500000 };

typedef struct Recording {
    View view;
    const char *engine;
    int size;
    bool all;
    const Embedded *students_file;        /* or NULL */
    char *class_names[LARGEST_CHAIN + 1]; /* by object; NULL for one that never joined */
    int *codes;
    size_t length, capacity;
} Recording;

void recording_init(Recording *self, bool all, const Embedded *students_file);
void recording_free(Recording *self);

#endif
