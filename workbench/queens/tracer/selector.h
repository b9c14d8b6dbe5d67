/* The four messages that have whole numbers. A call through a pointer is one of them if its
 * function is in one of the four slots of its first argument's vtable. The debuggers use the same
 * rule. */
#ifndef QUEENS_TRACER_SELECTOR_H
#define QUEENS_TRACER_SELECTOR_H

#include "queen.h"
#include "queens/chain/protocol.h"
#include "watcher/observer.h"

/* NULL for SELECTOR_COUNT. */
const char *selector_name(size_t selector);

Code selector_slot(const QueenVTable *vtable, Selector selector);

/* SELECTOR_COUNT for any other call. */
Selector selector_of(const Call *call);

#endif
