/* Why a run has ended, in words. They state what happened and where, and never guess why. */
#ifndef WATCHER_EVENTS_PHRASES_H
#define WATCHER_EVENTS_PHRASES_H

#include "watcher/calls/misuse.h"
#include "watcher/observer.h"

typedef struct Phrase {
    char text[600];
} Phrase;

__attribute__((format(printf, 1, 2))) Phrase phrase_of(const char *format, ...);

/* For programs to read: "null-pointer". */
const char *phrase_code(Ending ending);

/* It follows a subject, and leaves out the place: "crashed: it followed a NULL pointer". */
Phrase phrase_for_stop(const Stop *stop);

/* The same for a crash just after the use of an object that is gone, and has a name. */
Phrase phrase_for_late_use(const Stop *stop);

/* These are whole sentences. */
Phrase phrase_for_misuse(const Misuse *misuse);
Phrase phrase_for_index(const BadIndex *bad, Place place);

/* Empty unless one line has allocated at least so many blocks that are still held. */
Phrase phrase_for_leak(int fewest_blocks);

#endif
