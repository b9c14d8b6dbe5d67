/* The tracer's sentences. They state what happened and where, and never guess why. */
#ifndef QUEENS_TRACER_EXPLAIN_H
#define QUEENS_TRACER_EXPLAIN_H

#include "queens/chain/fault.h"
#include "queens/tracer/event.h"

/* `message` is the one that was about to be sent. */
Fault explain_runaway(FaultKind kind, const char *what, const Message *message);

/* `open` is the innermost open message; its id is 0 if there is none. */
Fault explain_stop(const Stop *stop, const Message *open, bool has_moved);

#endif
