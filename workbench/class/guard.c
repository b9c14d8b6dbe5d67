#include "class/guard.h"

#include "cli/report.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum { MIB = 1 << 20, STACK_SIZE = 64 * MIB, FIRST_PAGE = 4096 };

typedef struct Call {
    int (*program)(int argc, char **argv);
    void (*explain)(const char *what_happened);
    int argc;
    char **argv;
    int status;
} Call;

static sigjmp_buf landing;
static uintptr_t stack_end;
static const char *volatile what_happened;
static volatile uintptr_t fault_address;

static const char *diagnose(const siginfo_t *info)
{
    uintptr_t address = (uintptr_t)info->si_addr;
    /* Without a page fault, the address of a wild pointer is given as 0. */
    bool page_fault = info->si_code == SEGV_MAPERR || info->si_code == SEGV_ACCERR;

    if (info->si_signo == SIGFPE)
        return "crashed: it divided by zero.";
    if (info->si_signo == SIGABRT)
        return "aborted: an assertion failed, or make_queen's object is not one malloc'd block "
               "of the right size.";
    if (info->si_signo != SIGSEGV && info->si_signo != SIGBUS)
        return "crashed on an illegal instruction.";
    if (address > stack_end - MIB && address < stack_end + MIB)
        return "ran out of stack in runaway recursion; does a method send its message to self "
               "where it means the neighbor, or super?";
    if (page_fault && address < FIRST_PAGE)
        return "crashed: it followed a NULL pointer; is every queen given her neighbor?";
    return "crashed: it followed a wild pointer; does make_queen call Queen_init?";
}

static void on_crash(int signal_number, siginfo_t *info, void *context)
{
    (void)signal_number, (void)context;
    what_happened = diagnose(info);
    fault_address = info->si_signo == SIGSEGV ? (uintptr_t)info->si_addr : 0;
    siglongjmp(landing, 1);
}

static void *run_guarded(void *argument)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char handler_stack[MIB / 4]; /* the handler needs room when the real stack is full */
    stack_t ours = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, previous;
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    Call *call = argument;

    /* The report comes from this thread, which may have crashed while holding a lock of stdio's. */
    if (sigsetjmp(landing, 1) != 0) {
        call->explain(what_happened);
        _exit(STATUS_TROUBLE);
    }
    stack_end = (uintptr_t)&previous - STACK_SIZE;
    sigaltstack(&ours, &previous);
    action.sa_sigaction = on_crash;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);

    call->status = call->program(call->argc, call->argv);
    sigaltstack(&previous, NULL);
    return NULL;
}

int guard_run(int (*program)(int argc, char **argv), int argc, char **argv,
              void (*explain)(const char *what_happened))
{
    Call call = {.program = program, .explain = explain, .argc = argc, .argv = argv};
    pthread_attr_t attributes;
    pthread_t thread;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pthread_attr_setguardsize(&attributes, MIB);
    int error = pthread_create(&thread, &attributes, run_guarded, &call);
    if (error != 0)
        report_fatal("cannot start a thread for your class: %s", strerror(error));
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    return call.status;
}

uintptr_t guard_fault_address(void)
{
    return fault_address;
}
