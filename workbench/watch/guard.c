#define _GNU_SOURCE      /* NOLINT(bugprone-reserved-identifier): for the registers' names */
#define _DARWIN_C_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "watch/guard.h"

#include "cli/report.h"
#include "watch/code.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { MIB = 1 << 20, LARGEST_STACK = 512 * MIB, FIRST_PAGE = 4096, TICKS_PER_SECOND = 100 };

typedef struct Job {
    Action *action;
    void *context;
    size_t stack_size;
} Job;

static sigjmp_buf landing, peek_landing;
static volatile sig_atomic_t is_running, is_peeking;
static uintptr_t stack_end;
static Crash crash;
static Patience patience;
static int ticks_without_pulse;

static uintptr_t instruction_of(const ucontext_t *context)
{
#if defined(__APPLE__) && defined(__x86_64__)
    return context->uc_mcontext->__ss.__rip;
#elif defined(__APPLE__)
    return context->uc_mcontext->__ss.__pc;
#elif defined(__linux__) && defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__linux__) && defined(__aarch64__)
    return context->uc_mcontext.pc;
#else
    (void)context;
    return 0;
#endif
}

static Ending diagnose(const siginfo_t *info, uintptr_t instruction)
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
    if (address > stack_end - MIB && address < stack_end + MIB)
        return ENDING_OUT_OF_STACK;
    if (page_fault && address < FIRST_PAGE)
        return instruction == 0 ? ENDING_NULL_FUNCTION : ENDING_NULL_POINTER;
    if (info->si_code == SEGV_ACCERR && address != instruction)
        return ENDING_PROTECTED_MEMORY;
    return ENDING_WILD_POINTER;
}

static void on_crash(int signal_number, siginfo_t *info, void *context)
{
    uintptr_t instruction = instruction_of(context);

    if (is_peeking)
        siglongjmp(peek_landing, 1);
    if (!is_running) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
        return;
    }
    /* If malloc aborted, it may still hold a lock that the report will wait for. */
    if (signal_number == SIGABRT)
        alarm(10);
    crash = (Crash){diagnose(info, instruction), (uintptr_t)info->si_addr, instruction};
    siglongjmp(landing, 1);
}

static void on_tick(int signal_number, siginfo_t *info, void *context)
{
    static uint64_t last_pulse;
    uintptr_t instruction = instruction_of(context);

    (void)signal_number;
    (void)info;
    if (!is_running)
        return;
    uint64_t pulse = patience.pulse();
    ticks_without_pulse = pulse == last_pulse ? ticks_without_pulse + 1 : 0;
    last_pulse = pulse;
    /* It is not safe to jump out of the C library. */
    if (ticks_without_pulse > patience.seconds * TICKS_PER_SECOND && code_function(instruction)) {
        crash = (Crash){ENDING_STALLED, .instruction = instruction};
        siglongjmp(landing, 1);
    }
}

static void handle(int signal_number, void (*handler)(int, siginfo_t *, void *))
{
    struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};

    action.sa_sigaction = handler;
    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

static void set_ticking(int microseconds)
{
    struct itimerval timer = {.it_interval.tv_usec = microseconds,
                              .it_value.tv_usec = microseconds};

    setitimer(ITIMER_VIRTUAL, &timer, NULL);
}

static void *run_job(void *argument)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char handler_stack[MIB / 4]; /* a handler needs room when the real stack is full */
    stack_t ours = {.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, previous;
    const Job *job = argument;

    stack_end = (uintptr_t)__builtin_frame_address(0) - job->stack_size;
    sigaltstack(&ours, &previous);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        handle(crashes[i], on_crash);
    handle(SIGVTALRM, on_tick);
    code_function_at(0); /* builds its list, which a handler may not do */

    set_ticking(1000000 / TICKS_PER_SECOND);
    job->action(job->context);
    set_ticking(0);
    sigaltstack(&previous, NULL);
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
    sigset_t ticks, before;
    int error;

    while ((error = start_thread(&thread, &job)) != 0 && job.stack_size > 4 * MIB)
        job.stack_size /= 2;
    if (error != 0)
        report_fatal("cannot start a thread for the chain: %s", strerror(error));

    sigemptyset(&ticks);
    sigaddset(&ticks, SIGVTALRM);
    pthread_sigmask(SIG_BLOCK, &ticks, &before);
    pthread_join(thread, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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

Crash guard_run(Action *action, void *context, Patience new_patience)
{
    crash = (Crash){ENDING_RETURNED, 0, 0};
    patience = new_patience;
    ticks_without_pulse = 0;
    if (sigsetjmp(landing, 0) == 0) {
        is_running = true;
        action(context);
    }
    is_running = false;
    if (crash.ending != ENDING_RETURNED)
        clear_frames_below(__builtin_frame_address(0));
    return crash;
}

void guard_leave(Ending ending)
{
    crash.ending = ending;
    siglongjmp(landing, 1);
}

/* NOLINTBEGIN(performance-no-int-to-ptr) */
__attribute__((noinline, no_sanitize("address", "undefined"))) static bool
read_words(uintptr_t address, const size_t *offsets, uintptr_t *words, size_t count)
{
    uintptr_t base = *(const volatile uintptr_t *)address;

    for (size_t i = 0; i < count && base >= FIRST_PAGE; i++)
        words[i] = *(const volatile uintptr_t *)(base + offsets[i]);
    return base >= FIRST_PAGE;
}
/* NOLINTEND(performance-no-int-to-ptr) */

bool guard_peek(uintptr_t address, const size_t *offsets, uintptr_t *words, size_t count)
{
    if (address < FIRST_PAGE)
        return false;
    if (sigsetjmp(peek_landing, 0) != 0) {
        is_peeking = false;
        return false;
    }
    is_peeking = true;
    bool was_read = read_words(address, offsets, words, count);
    is_peeking = false;
    return was_read;
}
