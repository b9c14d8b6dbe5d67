/* The watcher's observer for a chain. It numbers the messages, turns them into events, and stops a
 * class that runs away. One run at a time, inside guard_enter. */
#ifndef QUEENS_TRACER_TRACER_H
#define QUEENS_TRACER_TRACER_H

#include "queens/chain/chain.h"
#include "queens/tracer/event.h"
#include "queens/tracer/guard.h"

typedef struct Tracing {
    int size;
    View *view;        /* may be NULL */
    uint64_t stop_at;  /* unless 0, the run is cut short here, or after the prints in hand */
    uint64_t patience; /* in statements, for a loop that sends nothing */
} Tracing;

typedef struct Outcome {
    Totals totals;
    Fault fault;
    Stop stop;
    bool is_in_plain_call; /* the stop is not in the open message's method itself */
} Outcome;

Outcome tracer_run(const Tracing *tracing, Action *action, void *context);

/* From now on, this observer is told what the tracer has no use for, and why each run stops. */
void tracer_add_observer(const Observer *second_observer);

/* The rest are for `action` to call. */

/* Makes `object` the chain's object in this column. Only the vtable of the end, column 0, is read.
 */
void tracer_join(Queen *object, int column);

/* The run ends at this object, who is not as the chain needs her. She may be NULL. */
void tracer_refuse(const Queen *object, int column);

/* The chain's objects are about to be freed. */
void tracer_part(void);

/* Shows the view an event, and ends the run if the view has seen enough. */
void tracer_show(const Event *event);

#endif
