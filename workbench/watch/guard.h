/* Runs code that may crash or never end, and says what became of it. */
#ifndef WATCH_GUARD_H
#define WATCH_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum Ending {
    ENDING_RETURNED,
    ENDING_LEFT, /* on purpose, with nothing to explain */
    ENDING_STALLED,
    ENDING_CALLS_ITSELF,
    ENDING_OUT_OF_STACK,
    ENDING_NULL_POINTER,
    ENDING_NULL_FUNCTION,
    ENDING_PROTECTED_MEMORY,
    ENDING_WILD_POINTER,
    ENDING_DIVIDED_BY_ZERO,
    ENDING_ABORTED,
    ENDING_ILLEGAL_INSTRUCTION,
} Ending;

typedef struct Crash {
    Ending ending;
    uintptr_t address;     /* the one that could not be reached */
    uintptr_t instruction; /* 0 if it is not known */
} Crash;

/* The code has stalled if `pulse` stays the same for so many seconds of the processor's time. */
typedef struct Patience {
    uint64_t (*pulse)(void);
    int seconds;
} Patience;

typedef void Action(void *context);

/* Runs `action` on a large stack of a fixed size, so that a deep search does not depend on ulimit.
 * The other functions here work only inside it. */
void guard_enter(Action *action, void *context);

Crash guard_run(Action *action, void *context, Patience patience);

/* Ends the current guard_run. */
_Noreturn void guard_leave(Ending ending);

/* Follows the pointer at `address`, and reads the word at each of the offsets from there.
 * False if any of that cannot be read. */
bool guard_peek(uintptr_t address, const size_t *offsets, uintptr_t *words, size_t count);

#endif
