/* A call through a pointer, and its answer, as facts. docs/watching.md lists the keys. */
#ifndef RUNTIME_SENDS_H
#define RUNTIME_SENDS_H

#include "runtime/facts.h"
#include "runtime/objects.h"
#include "runtime/observer.h"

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
