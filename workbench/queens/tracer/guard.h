/* Runs watched code that may crash or never end, in this process, and says what became of it. */
#ifndef QUEENS_TRACER_GUARD_H
#define QUEENS_TRACER_GUARD_H

#include "platform/platform.h"
#include "watcher/observer.h"

/* Runs `action` on a large stack of a fixed size, so that a deep search does not depend on ulimit.
 * The other functions here work only inside it. */
void guard_enter(Action *action, void *context);

/* The observer's `stopped` must be guard_stop. */
Stop guard_run(const Observer *observer, Action *action, void *context);

/* Each ends the current guard_run. */
_Noreturn void guard_stop(const Stop *stop);
_Noreturn void guard_leave(void);

#endif
