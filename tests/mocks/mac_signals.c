/* Makes Linux's signals act as those of Apple silicon do. Link it with
 * -Wl,--wrap=sigaction,--wrap=sigaltstack,--wrap=siglongjmp. */
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>

/* NOLINTBEGIN(bugprone-reserved-identifier) */
int __real_sigaction(int number, const struct sigaction *action, struct sigaction *old);
int __real_sigaltstack(const stack_t *stack, stack_t *old);
void __real_siglongjmp(sigjmp_buf buffer, int value);

static void (*real_handler)(int number, siginfo_t *info, void *context);
static _Thread_local bool is_in_handler;

/* Protected memory gives SIGBUS, and every other bad address gives SEGV_ACCERR. */
static void translate(int number, siginfo_t *info, void *context)
{
    bool is_protected = info->si_code == SEGV_ACCERR;

    is_in_handler = true;
    info->si_signo = is_protected ? SIGBUS : number;
    info->si_code = is_protected ? BUS_ADRALN : SEGV_ACCERR;
    real_handler(info->si_signo, info, context);
}

int __wrap_sigaction(int number, const struct sigaction *action, struct sigaction *old)
{
    if (number != SIGSEGV || action == NULL || (action->sa_flags & SA_SIGINFO) == 0)
        return __real_sigaction(number, action, old);
    struct sigaction translating = *action;
    real_handler = action->sa_sigaction;
    translating.sa_sigaction = translate;
    return __real_sigaction(number, &translating, old);
}

/* The kernel learns that the handler is over only if the jump restores the mask. */
void __wrap_siglongjmp(sigjmp_buf buffer, int value)
{
    is_in_handler = is_in_handler && !buffer->__mask_was_saved;
    __real_siglongjmp(buffer, value);
}

/* A Mac would only refuse. This ends the program, so that a test cannot miss it. */
int __wrap_sigaltstack(const stack_t *stack, stack_t *old)
{
    if (is_in_handler)
        _Exit(99);
    return __real_sigaltstack(stack, old);
}
/* NOLINTEND(bugprone-reserved-identifier) */
