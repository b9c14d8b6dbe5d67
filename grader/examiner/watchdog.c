#include "watchdog.h"

#include "trouble.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

/* The first is in all, and the second is the processor's time for one scene. */
enum { SECONDS_OF_WAITING = 7, SECONDS_FOR_A_SCENE = 6 };

static atomic_uint scenes;

static double seconds_on(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* On a busy machine a long examination spends time off the processor, so it is given more. */
static void *keep_watch(void *unused)
{
    enum { BUSY = 3 };
    double began = seconds_on(CLOCK_MONOTONIC), scene_began = 0;

    for (unsigned scene = 0;; nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL)) {
        double worked = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        if (scene != scenes) {
            scene = scenes;
            scene_began = worked;
        }
        if (seconds_on(CLOCK_MONOTONIC) - began > SECONDS_OF_WAITING + BUSY * worked ||
            worked - scene_began > SECONDS_FOR_A_SCENE)
            break;
    }
    raise(SIGKILL);
    return unused;
}

void watchdog_start(void)
{
    pthread_t thread;

    if (pthread_create(&thread, NULL, keep_watch, NULL) != 0)
        _exit(EXAMINER_TROUBLE);
}

void watchdog_feed(void)
{
    scenes++;
}
