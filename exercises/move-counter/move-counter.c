/* A queen who counts her own moves. */
#include "queen.h"

#include <stdlib.h>

typedef struct MoveCounter {
    Queen base;
    /* TODO: a field for the count. */
} MoveCounter;

/* TODO: one override to count, and one to print. */

static const QueenVTable MoveCounter_vtable = {
    .name = "MoveCounter",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    MoveCounter *counter = malloc(sizeof *counter);
    if (counter == NULL)
        return NULL;

    Queen_init(&counter->base, column, size, neighbor);
    counter->base.vtable = &MoveCounter_vtable;
    return &counter->base;
}
