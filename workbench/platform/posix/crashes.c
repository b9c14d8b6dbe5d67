#include "posix.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MIB = 1 << 20, FIRST_PAGE = 4096, HANDLER_STACK = MIB / 4, SECONDS_TO_REPORT = 10 };

static struct {
    void (*handler)(const Crash *crash);
    pthread_t thread; /* the one that runs the handler */
    uintptr_t stack_end, stack_margin;
    volatile Crash passed_on;
    sigjmp_buf landing;
} crashes;

/* A signal's code cannot say this. On Apple silicon, memory that is not there gives SEGV_ACCERR,
 * and protected memory gives SIGBUS. */
static bool is_mapped(const char *address)
{
    return msync((char *)address - (uintptr_t)address % pages_size(), 1, MS_ASYNC) == 0;
}

static CrashKind kind_of_crash(const siginfo_t *info)
{
    uintptr_t address = (uintptr_t)info->si_addr;
    bool is_unmapped = info->si_signo == SIGSEGV && info->si_code == SEGV_MAPERR;
    /* Without a page fault, the address of a wild pointer is given as 0. */
    bool is_page_fault = is_unmapped || info->si_code == SEGV_ACCERR || info->si_code == BUS_ADRALN;

    if (info->si_signo == SIGFPE)
        return CRASH_DIVIDED_BY_ZERO;
    if (info->si_signo == SIGABRT)
        return CRASH_ABORTED;
    if (info->si_signo != SIGSEGV && info->si_signo != SIGBUS)
        return CRASH_ILLEGAL_INSTRUCTION;
    if (address > crashes.stack_end - crashes.stack_margin && address < crashes.stack_end + MIB)
        return CRASH_OUT_OF_STACK;
    if (is_page_fault && address < FIRST_PAGE)
        return CRASH_NULL_POINTER;
    return !is_unmapped && is_mapped(info->si_addr) ? CRASH_PROTECTED_MEMORY : CRASH_WILD_POINTER;
}

static void on_fatal_signal(int signal_number, siginfo_t *info, void *context)
{
    Crash crash = {kind_of_crash(info), (uintptr_t)info->si_addr, false};

    (void)context;
    if (crashes.handler == NULL) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
        return;
    }
    if (!pthread_equal(pthread_self(), crashes.thread)) {
        crashes.passed_on = (Crash){crash.kind, crash.address, .is_in_other_thread = true};
        pthread_kill(crashes.thread, signal_number);
        for (;;)
            pause();
    }
    if (crashes.passed_on.is_in_other_thread)
        crash = crashes.passed_on;
    crashes.passed_on.is_in_other_thread = false;
    /* The thread may hold a lock of malloc's, which the handler would wait for. */
    if (signal_number == SIGABRT || crash.is_in_other_thread)
        alarm(SECONDS_TO_REPORT);
    crashes.handler(&crash);
}

void crashes_report_to(void (*handler)(const Crash *crash))
{
    crashes.thread = pthread_self();
    crashes.handler = handler;
}

/* This thread's stack has about `stack_size` bytes left. A fault within `margin` bytes beyond that
 * is taken for a full stack. Returns the signal stack that was in use before. */
static stack_t catch_signals(size_t stack_size, size_t margin)
{
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char room[HANDLER_STACK]; /* a handler needs some when the real stack is full */
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    stack_t earlier;

    crashes.stack_end = (uintptr_t)__builtin_frame_address(0) - stack_size;
    crashes.stack_margin = margin;
    sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, &earlier);
    action.sa_sigaction = on_fatal_signal;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);
    return earlier;
}

void crashes_catch_on_main_stack(void)
{
    struct rlimit stack = {8 * MIB, 8 * MIB};

    getrlimit(RLIMIT_STACK, &stack);
    catch_signals(stack.rlim_cur < 1024 * MIB ? stack.rlim_cur : 1024 * MIB, 96 * MIB);
}

typedef struct Job {
    Action *action;
    void *context;
    size_t stack_size;
} Job;

static void *run_job(void *argument)
{
    const Job *job = argument;
    stack_t earlier = catch_signals(job->stack_size, MIB);

    job->action(job->context);
    sigaltstack(&earlier, NULL);
    return NULL;
}

static int start_job(pthread_t *thread, Job *job)
{
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, job->stack_size);
    pthread_attr_setguardsize(&attributes, MIB);
    int error = pthread_create(thread, &attributes, run_job, job);
    pthread_attr_destroy(&attributes);
    return error;
}

int crashes_catch_on_large_stack(Action *action, void *context)
{
    Job job = {action, context, 512 * MIB};
    pthread_t thread;
    int error;

    while ((error = start_job(&thread, &job)) != 0 && job.stack_size > 4 * MIB)
        job.stack_size /= 2;
    return error != 0 ? error : pthread_join(thread, NULL);
}

/* Only if the mask is saved does a jump tell macOS that the thread has left the signal stack. */
void crashes_try(Action *action, void *context)
{
    if (sigsetjmp(crashes.landing, 1) == 0)
        action(context);
}

void crashes_escape(void)
{
    siglongjmp(crashes.landing, 1);
}
