/* A queen who counts her own moves. */
#include "queen.h"

#include <stdlib.h>

typedef struct MoveCounter {
    Queen base;
    int moves;
} MoveCounter;

static bool MoveCounter_advance(Queen *self)
{
    ((MoveCounter *)self)->moves++;
    return Queen_advance(self);
}

static void MoveCounter_print(const Queen *self, FILE *out)
{
    const MoveCounter *counter = (const MoveCounter *)self;

    self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "column %d row %d moves %d\n", self->column, self->row, counter->moves);
}

static const QueenVTable MoveCounter_vtable = {
    .name = "MoveCounter",
    .findSolution = Queen_findSolution,
    .advance = MoveCounter_advance,
    .canAttack = Queen_canAttack,
    .print = MoveCounter_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    MoveCounter *counter = malloc(sizeof *counter);
    if (counter == NULL)
        return NULL;

    Queen_init(&counter->base, column, size, neighbor);
    counter->base.vtable = &MoveCounter_vtable;
    counter->moves = 0;
    return &counter->base;
}
