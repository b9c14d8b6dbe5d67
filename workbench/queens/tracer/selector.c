#include "queens/tracer/selector.h"

#include "watcher/memory/memory.h"

#include <string.h>

const char *selector_name(size_t selector)
{
    static const char *const names[] = {"findSolution", "advance", "canAttack", "print", NULL};
    return names[selector];
}

Code selector_slot(const QueenVTable *vtable, Selector selector)
{
    switch (selector) {
    case FIND_SOLUTION:
        return (Code)vtable->findSolution;
    case ADVANCE:
        return (Code)vtable->advance;
    case CAN_ATTACK:
        return (Code)vtable->canAttack;
    default:
        return (Code)vtable->print;
    }
}

static bool goes_through(const Site *site, Selector selector)
{
    return site != NULL && site->slot != NULL && strcmp(site->slot, selector_name(selector)) == 0;
}

/* A bit for each selector. */
UNSANITIZED static unsigned slots_holding(const QueenVTable *vtable, Code function)
{
    return (unsigned)((Code)vtable->findSolution == function) << FIND_SOLUTION |
           (unsigned)((Code)vtable->advance == function) << ADVANCE |
           (unsigned)((Code)vtable->canAttack == function) << CAN_ATTACK |
           (unsigned)((Code)vtable->print == function) << PRINT;
}

/* The first argument may point to anything at all. If one function fills two slots, only the
 * source tells which is meant. */
UNSANITIZED Selector selector_of(const Call *call)
{
    const Queen *queen = call->receiver;

    if (!memory_is_readable(queen, offsetof(Queen, vtable) + sizeof(void *)) ||
        !memory_is_readable(queen->vtable, sizeof(QueenVTable)))
        return SELECTOR_COUNT;
    unsigned slots = slots_holding(queen->vtable, call->function->address);
    bool is_in_several = (slots & (slots - 1)) != 0;
    for (Selector selector = 0; is_in_several && selector < SELECTOR_COUNT; selector++) {
        if (slots >> selector & 1 && goes_through(call->site, selector))
            return selector;
    }
    return slots != 0 ? (Selector)__builtin_ctz(slots) : SELECTOR_COUNT;
}
