/* What AddressSanitizer knows of the program's use of memory. A program links misuse.c only if it
 * is built with the sanitizer, and misuse_unchecked.c if not. */
#ifndef WATCHER_CALLS_MISUSE_H
#define WATCHER_CALLS_MISUSE_H

#include "watcher/objects/heap.h"

typedef enum MisuseKind {
    MISUSE_DEAD_LOCAL,
    MISUSE_PAST_BLOCK,
    MISUSE_PAST_VARIABLE,
    MISUSE_FREED_BLOCK,
    MISUSE_DOUBLE_FREE,
    MISUSE_BAD_FREE,
    MISUSE_OTHER,
} MisuseKind;

typedef struct Misuse {
    MisuseKind kind;
    const char *description; /* the sanitizer's own word for it */
    const char *address;
    size_t size;
    Place place;             /* the student's innermost line, or else the lesson's */
    const Region *block;     /* that the address is in or near; may be NULL */
    const FreedBlock *freed; /* likewise */
    char variable[64];       /* the dead local's name, */
    Place home;              /* and its declaration */
} Misuse;

/* `end_with` gets the first fault, and must end the program. */
void misuse_watch(void (*end_with)(const Misuse *misuse));

/* The blocks that the student's code has allocated and not freed, in turn. NULL gives the first. */
const Region *misuse_held_after(const Region *block);

/* The builder sets this, and runs the program, to learn whether the sanitizer can start here. */
#define MISUSE_TRIAL "QUEENS_TRIAL"

#endif
