/* There are no signals. A trap unwinds to the host, which then calls on_trap. The variables of the
 * functions that were open are still in memory then, as they are for a signal handler. */
#include "wasi.h"

#include <stdlib.h>

/* site/machine/traps.js has the same order. */
static const CrashKind kind_of_trap[] = {
    CRASH_BROWSERS_STACK, CRASH_OUT_OF_STACK,    CRASH_REFUSED_CALL,
    CRASH_WILD_POINTER,   CRASH_DIVIDED_BY_ZERO, CRASH_ILLEGAL_INSTRUCTION,
};

static void (*crash_handler)(const Crash *crash);

void wasi_crash(CrashKind kind, uintptr_t address)
{
    if (crash_handler != NULL)
        crash_handler(&(Crash){kind, address, false});
    host_end(ENDED_CRASHED);
}

FOR_THE_HOST("on_trap") void wasi_on_trap(int trap)
{
    wasi_crash(kind_of_trap[trap], 0);
}

/* The library's own would look like any other trap. */
__attribute__((weak)) void abort(void)
{
    wasi_crash(CRASH_ABORTED, 0);
}

void crashes_report_to(void (*handler)(const Crash *crash))
{
    crash_handler = handler;
}

void crashes_catch_on_main_stack(void)
{
}

/* The browser chooses the size of its stack. */
int crashes_catch_on_large_stack(Action *action, void *context)
{
    action(context);
    return 0;
}

void crashes_try(Action *action, void *context)
{
    host_try(action, context);
}

void crashes_escape(void)
{
    host_escape();
}
