#include "queens/tracer/guard.h"

#include "base/tools/report.h"
#include "watcher/calls/calls.h"

#include <string.h>

static Stop last_stop;

void guard_enter(Action *action, void *context)
{
    int error = crashes_catch_on_large_stack(action, context);

    if (error != 0)
        report_fatal("cannot start a thread for the chain: %s", strerror(error));
}

Stop guard_run(const Observer *observer, Action *action, void *context)
{
    last_stop = (Stop){.ending = ENDING_RETURNED};
    calls_observe(observer);
    crashes_try(action, context);
    if (last_stop.ending != ENDING_RETURNED)
        sanitizer_clear_stack();
    calls_observe(NULL);
    return last_stop;
}

void guard_stop(const Stop *new_stop)
{
    last_stop = *new_stop;
    crashes_escape();
}

void guard_leave(void)
{
    guard_stop(&(Stop){.ending = ENDING_LEFT});
}
