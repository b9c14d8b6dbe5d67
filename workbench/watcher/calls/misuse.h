/* The sanitizer's findings, in terms of the program's own lines and blocks. */
#ifndef WATCHER_CALLS_MISUSE_H
#define WATCHER_CALLS_MISUSE_H

#include "platform/platform.h"
#include "watcher/memory/regions.h"

typedef struct Misuse {
    SanitizerReport report;
    Place place;         /* the student's innermost line, or else the lesson's */
    const Region *block; /* that the address is in or near; may be NULL */
    const Region *freed; /* likewise */
    Place home;          /* a dead local's declaration */
} Misuse;

/* `end_with` gets the first fault, and must end the program. */
void misuse_watch(void (*end_with)(const Misuse *misuse));

/* The blocks that the student's code has allocated and not freed, in turn. NULL gives the first. */
const Region *misuse_held_after(const Region *block);

#endif
