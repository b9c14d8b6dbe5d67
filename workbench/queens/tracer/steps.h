#ifndef QUEENS_TRACER_STEPS_H
#define QUEENS_TRACER_STEPS_H

#include "queens/chain/listener.h"
#include "queens/tracer/event.h"

/* Runs a search that tells its listener of each step, and shows a view what happens. */
Totals trace_steps(const char *name, Solver *solve, int size, bool all, View *view);

#endif
