/* A program here has one thread, cannot fork, and gets no signal: Stop ends the whole worker. */
#include "wasi.h"

#include <errno.h>

/* As in posix/watchdog.c. */
enum { MOST_GROWTH = 300 << 20 };

static void (*raise_alarm)(Alarm reason);
static size_t most_memory;

void process_survive_closed_pipes(void)
{
}

void process_on_interrupt(void (*tidy)(void))
{
    (void)tidy;
}

void process_notice_interrupt(void (*notice)(void))
{
    (void)notice;
}

void process_on_fork(void (*in_parent)(void), void (*in_child)(void))
{
    (void)in_parent, (void)in_child;
}

void process_die(void)
{
    host_end(ENDED_KILLED);
}

int process_usable_processors(void)
{
    return 1;
}

void process_become(const char *self, char **words)
{
    (void)self, (void)words;
    errno = ENOENT;
}

void process_start_watchdog(void (*alarm)(Alarm reason))
{
    raise_alarm = alarm;
    most_memory = wasi_memory_size() + MOST_GROWTH;
}

static void alarm_once(Alarm reason)
{
    void (*alarm)(Alarm) = raise_alarm;

    raise_alarm = NULL;
    if (alarm != NULL)
        alarm(reason);
}

void wasi_check_memory_use(void)
{
    if (wasi_memory_size() > most_memory)
        alarm_once(ALARM_FILLS_MEMORY);
}

/* The program has done little but sleep for over a second. */
FOR_THE_HOST("on_long_wait") void wasi_on_long_wait(void)
{
    alarm_once(ALARM_WAITS);
}
