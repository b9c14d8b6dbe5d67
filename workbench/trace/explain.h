/* The tracer's sentences. They state what happened and where, and never guess why. */
#ifndef TRACE_EXPLAIN_H
#define TRACE_EXPLAIN_H

#include "chain/fault.h"
#include "trace/event.h"

/* `message` is the one that was about to be sent. */
Fault explain_runaway(FaultKind kind, const char *what, const Message *message);

/* `open` is the innermost open message; its id is 0 if there is none. */
Fault explain_stop(const Stop *stop, const Message *open, bool has_moved);

#endif
