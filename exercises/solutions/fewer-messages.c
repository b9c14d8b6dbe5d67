/* A queen who does not ask the same question twice. */
#include "queen.h"

#include <stdlib.h>

static bool Thrifty_findSolution(Queen *self)
{
    /* advance succeeds only on a safe square, so there is no need to ask again. */
    if (self->neighbor->vtable->canAttack(self->neighbor, self->row, self->column))
        return self->vtable->advance(self);
    return true;
}

static const QueenVTable Thrifty_vtable = {
    .name = "Thrifty",
    .findSolution = Thrifty_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Thrifty_vtable;
    return queen;
}
