#include "watch/calls.h"

#include "watch/guard.h"

#include <stddef.h>
#include <string.h>

/* A class's own table of lines replaces this empty one. */
__attribute__((weak)) Mark watched_code_class[1];

/* A method is given nothing but its arguments, so this state has to be static. */
static const CallObserver *observer;
static Call latest;
static uintptr_t running; /* an address in the running function */
static int nesting, nesting_at_message;

enum { MOST_CALLS_WITHOUT_A_MESSAGE = 30000 }; /* one inside another */

/* Calls whose first argument was no object. To learn that may cost a signal, so it is kept. */
enum { MOST_PLAIN_CALLS = 251 };
static uintptr_t plain_calls[MOST_PLAIN_CALLS]; /* return addresses */

void calls_observe(const CallObserver *new_observer)
{
    observer = new_observer;
    if (observer == NULL)
        return;
    running = nesting = nesting_at_message = 0;
    memset(plain_calls, 0, sizeof plain_calls);
}

uintptr_t calls_slot(const QueenVTable *vtable, Selector selector)
{
    switch (selector) {
    case FIND_SOLUTION:
        return (uintptr_t)vtable->findSolution;
    case ADVANCE:
        return (uintptr_t)vtable->advance;
    case CAN_ATTACK:
        return (uintptr_t)vtable->canAttack;
    default:
        return (uintptr_t)vtable->print;
    }
}

static bool run_method(const Call *call)
{
    const QueenVTable *vtable = call->receiver->vtable;

    switch (call->selector) {
    case FIND_SOLUTION:
        return vtable->findSolution(call->receiver);
    case ADVANCE:
        return vtable->advance(call->receiver);
    case CAN_ATTACK:
        return vtable->canAttack(call->receiver, call->square.row, call->square.column);
    default:
        vtable->print(call->receiver, call->out);
        return true;
    }
}

bool calls_forward(const Call *call)
{
    int outer_nesting = nesting;

    nesting = nesting_at_message = 0;
    bool answer = run_method(call);
    nesting = nesting_at_message = outer_nesting;
    running = call->return_address;
    return answer;
}

static bool forward_search(Queen *self)
{
    Call call = latest;

    call.receiver = self;
    return observer->deliver(&call);
}

static bool forward_canAttack(const Queen *self, int row, int column)
{
    latest.square = (Square){row, column};
    return forward_search((Queen *)self);
}

static void forward_print(const Queen *self, FILE *out)
{
    latest.out = out;
    forward_search((Queen *)self);
}

static const QueenVTable forwarders = {
    .findSolution = forward_search,
    .advance = forward_search,
    .canAttack = forward_canAttack,
    .print = forward_print,
};

static const size_t slot_offsets[SELECTOR_COUNT] = {
    [FIND_SOLUTION] = offsetof(QueenVTable, findSolution),
    [ADVANCE] = offsetof(QueenVTable, advance),
    [CAN_ATTACK] = offsetof(QueenVTable, canAttack),
    [PRINT] = offsetof(QueenVTable, print),
};

/* dispatch.S asks this which function to run. `first` may be anything at all, even a number. */
uintptr_t watch_choose(uintptr_t first, uintptr_t function, size_t offset, uintptr_t return_address)
{
    uintptr_t slots[SELECTOR_COUNT], *plain = &plain_calls[return_address % MOST_PLAIN_CALLS];

    latest = (Call){SELECTOR_COUNT, .method = function, .return_address = return_address};
    if (observer == NULL || function == 0 || *plain == return_address)
        return function;
    if (!guard_peek(first + offsetof(Queen, vtable), slot_offsets, slots, SELECTOR_COUNT)) {
        *plain = return_address;
        return function;
    }
    for (Selector selector = 0; selector < SELECTOR_COUNT; selector++) {
        bool is_best = latest.selector == SELECTOR_COUNT || slot_offsets[selector] == offset;
        if (slots[selector] == function && is_best)
            latest.selector = selector;
    }
    return latest.selector == SELECTOR_COUNT ? function : calls_slot(&forwarders, latest.selector);
}

static void switch_to(void *address, int levels_deeper)
{
    if (observer == NULL)
        return;
    if (observer->switching != NULL)
        observer->switching(calls_running());
    running = (uintptr_t)address;
    nesting += levels_deeper;
}

/* The innermost function may be an innocent helper, so the one halfway down gets the blame. */
static void stop_endless_calls(void)
{
    static uintptr_t halfway;
    int depth = nesting - nesting_at_message;

    if (depth == MOST_CALLS_WITHOUT_A_MESSAGE / 2)
        halfway = running;
    if (observer != NULL && depth > MOST_CALLS_WITHOUT_A_MESSAGE) {
        running = halfway;
        guard_leave(ENDING_CALLS_ITSELF);
    }
}

/* -finstrument-functions has every watched function call these two. */
/* NOLINTBEGIN(bugprone-reserved-identifier) */
void __cyg_profile_func_enter(void *function, void *caller)
{
    (void)caller;
    switch_to(function, 1);
    stop_endless_calls();
}

void __cyg_profile_func_exit(void *function, void *caller)
{
    (void)function;
    switch_to(caller, -1);
}
/* NOLINTEND(bugprone-reserved-identifier) */

const Function *calls_running(void)
{
    return code_function(running);
}

int calls_nesting(void)
{
    return nesting;
}

Place calls_latest(void)
{
    return code_caller(latest.return_address);
}
