/* The tracer's sentences. They state what happened and where, and never guess why. */
#ifndef TRACE_EXPLAIN_H
#define TRACE_EXPLAIN_H

#include "chain/fault.h"
#include "trace/event.h"
#include "watch/guard.h"

/* `message` is the one that was about to be sent. */
Fault explain_runaway(FaultKind kind, const char *what, const Message *message);

/* `open` is the innermost open message; its id is 0 if there is none. */
Fault explain_crash(Crash crash, const Message *open);

#endif
