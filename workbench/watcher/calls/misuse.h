/* The sanitizer's findings, and for the grader our own, in terms of the program's own lines and
 * blocks. */
#ifndef WATCHER_CALLS_MISUSE_H
#define WATCHER_CALLS_MISUSE_H

#include "platform/platform.h"
#include "watcher/memory/regions.h"
#include "watcher/observer.h"

typedef struct Misuse {
    SanitizerReport report;
    Place place;           /* the student's innermost line, or else the lesson's */
    const Region *block;   /* or the variable, that the address is in or near; may be NULL */
    const Region *freed;   /* likewise */
    Place home;            /* a dead local's declaration */
    const BadIndex *index; /* for MISUSE_BAD_INDEX */
} Misuse;

/* `end_with` gets the first fault, and must end the program. */
void misuse_watch(void (*end_with)(const Misuse *misuse));

/* A value that was never set, or an index past an array, then ends the run. Only the grader asks
 * for that, since it changes the run. */
extern bool misuse_is_strict;

bool misuse_looks_unset(const void *start, size_t size);
void misuse_of_unset_value(const char *name, const void *address, size_t size);
void misuse_of_index(const BadIndex *index, Place place);

/* The blocks that the student's code has allocated and not freed, in turn. NULL gives the first. */
const Region *misuse_held_after(const Region *block);

#endif
