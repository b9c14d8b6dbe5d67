/* Runs a whole chain under the tracer. */
#ifndef QUEENS_TRACER_MESSAGES_H
#define QUEENS_TRACER_MESSAGES_H

#include "queens/engines/engine.h"
#include "queens/tracer/tracer.h"

/* Shows a view what happens. A run for the first solution ends with print, as the lesson does; a
 * run for all sends none. */
Outcome trace_messages(const ChainKind *kind, int size, bool all, View *view);

/* Shows nothing, but still explains a crash or a runaway. `stop_at` is as in Tracing. */
Outcome trace_quietly(const ChainKind *kind, int size, Listener *listener, uint64_t stop_at);

/* Searches, and explains a chain that crashes or runs away. */
Fault engine_solve(const Engine *engine, int size, Listener *listener);

#endif
