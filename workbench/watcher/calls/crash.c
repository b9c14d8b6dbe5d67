#include "watcher/calls/crash.h"

#include "watcher/calls/calls.h"
#include "watcher/calls/stop.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

enum { FIRST_PAGE = 4096, NEAR_THE_END = 1 << 20, HANDLER_STACK = 1 << 18, SECONDS_TO_REPORT = 10 };

static uintptr_t stack_end, stack_margin;
static stack_t earlier_stack;
static pthread_t watched_thread;
static siginfo_t passed_on;
static volatile sig_atomic_t is_passed_on;

static Ending diagnose(const siginfo_t *info)
{
    uintptr_t address = (uintptr_t)info->si_addr;
    /* Without a page fault, the address of a wild pointer is given as 0. */
    bool page_fault = info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR;

    if (info->si_signo == SIGFPE)
        return ENDING_DIVIDED_BY_ZERO;
    if (info->si_signo == SIGABRT)
        return ENDING_ABORTED;
    if (info->si_signo != SIGSEGV && info->si_signo != SIGBUS)
        return ENDING_ILLEGAL_INSTRUCTION;
    if (address > stack_end - stack_margin && address < stack_end + NEAR_THE_END)
        return ENDING_OUT_OF_STACK;
    if (page_fault && address < FIRST_PAGE)
        return ENDING_NULL_POINTER;
    if (info->si_code == SEGV_ACCERR && address != (uintptr_t)calls.latest_stranger)
        return ENDING_PROTECTED_MEMORY;
    return ENDING_WILD_POINTER;
}

static Stop stop_for(const siginfo_t *info)
{
    if (is_passed_on)
        return (Stop){diagnose(&passed_on), .is_in_other_thread = true};
    Stop stop = stop_now(diagnose(info));
    stop.address = (uintptr_t)info->si_addr;
    if (stop.ending == ENDING_NULL_POINTER && stop.address == 0 && stop.site != NULL) {
        stop.ending = ENDING_NULL_FUNCTION;
        stop.place.line = stop.site->line;
    }
    return stop;
}

/* Only the watched thread may tell the observer. */
static void pass_on(const siginfo_t *info)
{
    passed_on = *info;
    is_passed_on = true;
    pthread_kill(watched_thread, info->si_signo);
    for (;;)
        pause();
}

static void on_crash(int signal_number, siginfo_t *info, void *context)
{
    (void)context;
    if (calls.observer == NULL) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
        return;
    }
    if (!calls_is_watched_thread())
        pass_on(info);
    /* The thread may hold a lock of malloc's, which the report would wait for. */
    if (signal_number == SIGABRT || is_passed_on)
        alarm(SECONDS_TO_REPORT);
    Stop stop = stop_for(info);
    is_passed_on = false;
    calls.observer->stopped(&stop);
}

void crash_catch(size_t stack_size, size_t margin)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char room[HANDLER_STACK]; /* a handler needs some when the real stack is full */
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};

    stack_end = (uintptr_t)__builtin_frame_address(0) - stack_size;
    stack_margin = margin;
    watched_thread = pthread_self();
    sigaltstack(&(stack_t){.ss_sp = room, .ss_size = sizeof room}, &earlier_stack);
    action.sa_sigaction = on_crash;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaction(crashes[i], &action, NULL);
}

void crash_release(void)
{
    sigaltstack(&earlier_stack, NULL);
}
