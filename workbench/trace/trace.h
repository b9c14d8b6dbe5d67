/* Runs an engine and shows a view what happens. */
#ifndef TRACE_TRACE_H
#define TRACE_TRACE_H

#include "engines/engine.h"
#include "trace/event.h"

/* For an engine that shows objects. A run for the first solution ends with print, as the lesson
 * does; a run for all sends none. Exits with a message if a class runs away. One run at a time. */
Totals trace_messages(const Engine *engine, int size, bool all, View *view);

/* The innermost message that has no answer yet, or NULL. It is still there after a crash. */
const Message *trace_open_message(void);

/* For an engine that shows steps. */
Totals trace_steps(const Engine *engine, int size, bool all, View *view);

#endif
