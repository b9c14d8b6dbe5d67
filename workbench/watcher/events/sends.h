/* A call through a pointer, and its answer, as facts. docs/trace-reference.md lists the keys. */
#ifndef WATCHER_EVENTS_SENDS_H
#define WATCHER_EVENTS_SENDS_H

#include "base/facts.h"
#include "watcher/objects/objects.h"
#include "watcher/observer.h"

/* Finds the receiver again when it answers, if it is still there. */
typedef struct ReceiverId {
    const void *address;
    uint64_t serial;
    const Struct *member; /* NULL if the message is for the whole object */
} ReceiverId;

/* Adds all but "id", "depth" and "from". */
ReceiverId sends_describe(Facts *facts, const Call *call);

void sends_describe_answer(Facts *facts, const Answer *answer, ReceiverId receiver);

/* NULL if there was none, or if it is gone. */
Object *sends_receiver(ReceiverId receiver);
Part sends_part(ReceiverId receiver, const Object *object);

#endif
