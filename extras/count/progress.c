#include "count/progress.h"

#include "platform/platform.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define BLANK_LINE "\r                                                  \r"

static double began, next_showing;
static atomic_bool showing;

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_end(void)
{
    /* write is safe in a signal handler, and stdio is not. */
    if (showing)
        showing = write(STDERR_FILENO, BLANK_LINE, sizeof BLANK_LINE - 1) < 0;
}

void progress_begin(void)
{
    began = now();
    next_showing = began + 1;
    process_on_interrupt(progress_end);
}

void progress_show(double fraction_done)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"years", 31557600}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    double time = now();
    size_t unit = 0;

    if (time < next_showing || fraction_done <= 0)
        return;
    next_showing = time + 0.25;
    double left = (time - began) * (1 - fraction_done) / fraction_done;
    while (units[unit].seconds > 1 && left < 2 * units[unit].seconds)
        unit++;
    showing = true;
    fprintf(stderr, BLANK_LINE "%.1f%% done, about %.0f %s left ", 100 * fraction_done,
            left / units[unit].seconds, units[unit].name);
}
