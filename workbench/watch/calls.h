/* Hears the calls that watched code makes. A call through a pointer is a message if its function
 * is in one of the four slots of its first argument's vtable. The debuggers use the same rule. */
#ifndef WATCH_CALLS_H
#define WATCH_CALLS_H

#include "queen.h"
#include "watch/code.h"

typedef enum Selector { FIND_SOLUTION, ADVANCE, CAN_ATTACK, PRINT, SELECTOR_COUNT } Selector;

typedef struct Square {
    int row, column;
} Square;

typedef struct Call {
    Selector selector;
    Queen *receiver;
    uintptr_t method;
    uintptr_t return_address;
    Square square; /* canAttack's arguments */
    FILE *out;     /* print's */
} Call;

typedef struct CallObserver {
    /* Gets each message, and must pass it on with calls_forward. */
    bool (*deliver)(const Call *call);

    /* Optional: control is about to pass from one watched function to another. */
    void (*switching)(const Function *from);
} CallObserver;

/* NULL stops observing. */
void calls_observe(const CallObserver *observer);

/* Runs the method. print answers true. */
bool calls_forward(const Call *call);

/* The innermost watched function that has been called and has not returned, or NULL. */
const Function *calls_running(void);

/* How many watched functions are open within the innermost message: 1 for its method alone. */
int calls_nesting(void);

/* Where the latest call through a pointer was made. */
Place calls_latest(void);

/* The address in one slot. */
uintptr_t calls_slot(const QueenVTable *vtable, Selector selector);

#endif
