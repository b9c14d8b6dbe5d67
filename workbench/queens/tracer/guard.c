#include "queens/tracer/guard.h"

#include "base/tools/report.h"
#include "watcher/calls/calls.h"
#include "watcher/calls/crash.h"

#include <pthread.h>
#include <setjmp.h>
#include <string.h>

enum { MIB = 1 << 20, LARGEST_STACK = 512 * MIB };

typedef struct Job {
    Action *action;
    void *context;
    size_t stack_size;
} Job;

static sigjmp_buf landing;
static Stop stop;

static void *run_job(void *argument)
{
    const Job *job = argument;

    crash_catch(job->stack_size, MIB);
    job->action(job->context);
    crash_release();
    return NULL;
}

static int start_thread(pthread_t *thread, Job *job)
{
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, job->stack_size);
    pthread_attr_setguardsize(&attributes, MIB);
    int error = pthread_create(thread, &attributes, run_job, job);
    pthread_attr_destroy(&attributes);
    return error;
}

void guard_enter(Action *action, void *context)
{
    Job job = {action, context, LARGEST_STACK};
    pthread_t thread;
    int error;

    while ((error = start_thread(&thread, &job)) != 0 && job.stack_size > 4 * MIB)
        job.stack_size /= 2;
    if (error != 0)
        report_fatal("cannot start a thread for the chain: %s", strerror(error));
    pthread_join(thread, NULL);
}

/* AddressSanitizer keeps its marks on the frames that a jump abandons, if the stack is as large as
 * ours, and would then find faults in the next frames to lie there. This is NULL without it. */
#ifdef __ELF__
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);
#endif

static void clear_frames_below(char *frame)
{
#ifdef __ELF__
    enum { SIZE = 2 * MIB };

    if (__asan_unpoison_memory_region != NULL)
        __asan_unpoison_memory_region(frame - SIZE, SIZE);
#endif
    (void)frame;
}

Stop guard_run(const Observer *observer, Action *action, void *context)
{
    stop = (Stop){.ending = ENDING_RETURNED};
    calls_observe(observer);
    if (sigsetjmp(landing, 0) == 0)
        action(context);
    calls_observe(NULL);
    if (stop.ending != ENDING_RETURNED)
        clear_frames_below(__builtin_frame_address(0));
    return stop;
}

void guard_stop(const Stop *new_stop)
{
    stop = *new_stop;
    siglongjmp(landing, 1);
}

void guard_leave(void)
{
    guard_stop(&(Stop){.ending = ENDING_LEFT});
}
