#ifndef TRACE_STEPS_H
#define TRACE_STEPS_H

#include "chain/listener.h"
#include "trace/event.h"

/* Runs a search that tells its listener of each step, and shows a view what happens. */
Totals trace_steps(const char *name, Solver *solve, int size, bool all, View *view);

#endif
