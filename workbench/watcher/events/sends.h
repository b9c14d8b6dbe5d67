/* A call through a pointer, and its answer, as facts. docs/watching.md lists the keys. */
#ifndef WATCHER_EVENTS_SENDS_H
#define WATCHER_EVENTS_SENDS_H

#include "base/facts.h"
#include "watcher/objects/objects.h"
#include "watcher/observer.h"

/* Finds the receiver again when she answers, if she is still there. */
typedef struct Receiver {
    const void *address;
    uint64_t serial;
} Receiver;

/* Adds all but "id", "depth" and "from". */
Receiver sends_describe(Facts *facts, const Call *call);

void sends_describe_answer(Facts *facts, const Answer *answer, Receiver receiver);

/* NULL if there was none, or if she is gone. */
Object *sends_receiver(Receiver receiver);

#endif
