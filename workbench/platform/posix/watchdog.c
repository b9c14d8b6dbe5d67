#include "posix.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <time.h>

/* However busy the machine is, a program that is working gets this much of it in that time. */
enum { LEAST_MILLISECONDS = 3, TICKS = 60, NANOSECONDS_A_TICK = 20000000 };

/* A container on Gradescope is killed at 768, and all the student's marks would go with it. */
enum { MOST_MEGABYTES = 300 };

static atomic_bool has_child; /* then it is right to wait. The child has its own watchdog. */
static void (*raise_alarm)(Alarm reason);

static double milliseconds_on(clockid_t clock)
{
    struct timespec time;

    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static long megabytes_used(void)
{
    struct rusage usage = {.ru_maxrss = 0};

    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss >> 20;
#else
    return usage.ru_maxrss >> 10;
#endif
}

static void *keep_watch(void *unused)
{
    long most = megabytes_used() + MOST_MEGABYTES;
    double before = 0;

    for (int idle = 0; idle < TICKS; idle++) {
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_A_TICK}, NULL);
        double worked =
            milliseconds_on(CLOCK_PROCESS_CPUTIME_ID) - milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
        if (megabytes_used() > most)
            raise_alarm(ALARM_FILLS_MEMORY);
        if (has_child || worked - before >= LEAST_MILLISECONDS) {
            before = worked;
            idle = -1;
        }
    }
    raise_alarm(ALARM_WAITS);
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

void process_start_watchdog(void (*alarm)(Alarm reason))
{
    raise_alarm = alarm;
    start_thread();
    process_on_fork(note_child, start_thread);
}
