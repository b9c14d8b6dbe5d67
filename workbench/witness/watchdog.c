#include "witness/watchdog.h"

#include "runtime/calls.h"
#include "witness/clues.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

/* However busy the machine is, a program that is working gets this much of it in that time. */
enum { LEAST_MILLISECONDS = 3, TICKS = 12, NANOSECONDS_A_TICK = 100000000 };

static atomic_bool
    has_child; /* then it is right to wait, and the child has a watchdog of its own */

static double milliseconds_on(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static void *keep_watch(void *unused)
{
    double before = 0;

    for (int idle = 0; idle < TICKS; idle++) {
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_A_TICK}, NULL);
        double worked =
            milliseconds_on(CLOCK_PROCESS_CPUTIME_ID) - milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
        if (has_child || worked - before >= LEAST_MILLISECONDS) {
            before = worked;
            idle = -1;
        }
    }
    clues_add_place(clues_begin(), "place", calls.top != NULL ? calls_place() : (Place){NULL, 0});
    clues_end("wait");
    raise(SIGKILL);
    return unused;
}

static void start_thread(void)
{
    pthread_t thread;

    has_child = false;
    pthread_create(&thread, NULL, keep_watch, NULL);
}

static void note_child(void)
{
    has_child = true;
}

void watchdog_start(void)
{
    start_thread();
    pthread_atfork(NULL, note_child, start_thread);
}
