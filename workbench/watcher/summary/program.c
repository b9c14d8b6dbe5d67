/* Watches a graded program that has its own main. It starts only if STATEMENTS is set. */
#include "watcher/calls/calls.h"
#include "watcher/calls/crash.h"
#include "watcher/summary/observations.h"
#include "watcher/summary/summary.h"
#include "watcher/summary/watchdog.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { MOST_NESTED_CALLS = 250000, MIB = 1 << 20 };

static long long messages;
static bool has_started;

static void write_totals(void)
{
    facts_add_number(observations_begin(), "messages", messages);
    observations_end("end");
}

static bool count_message(const Call *call)
{
    (void)call;
    messages++;
    return false;
}

static void die(void)
{
    write_totals();
    watchdog_kill();
}

static void on_stop(const Stop *stop)
{
    if (stop->ending == ENDING_EXIT)
        return;
    summary_stop(stop);
    die();
}

static void on_misuse(const Misuse *misuse)
{
    summary_misuse(misuse);
    die();
}

/* After each file has handed in its lists, and before the program's own constructors. */
__attribute__((constructor(102))) static void start_watching(void)
{
    static Observer observer;
    const char *statements = getenv("STATEMENTS");
    struct rlimit stack = {8 * MIB, 8 * MIB};

    if (statements == NULL)
        return;
    has_started = true;
    observations_open();
    watchdog_start();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    observer = summary_start();
    observer.called = count_message;
    observer.stopped = on_stop;
    misuse_watch(on_misuse);
    getrlimit(RLIMIT_STACK, &stack);
    crash_catch(stack.rlim_cur < 1024 * MIB ? stack.rlim_cur : 1024 * MIB, 96 * MIB);
    calls_observe(&observer);
    calls_allow(strtoull(statements, NULL, 10), MOST_NESTED_CALLS);
}

__attribute__((destructor(101))) static void finish_watching(void)
{
    if (!has_started)
        return;
    summary_leaks();
    write_totals();
}
