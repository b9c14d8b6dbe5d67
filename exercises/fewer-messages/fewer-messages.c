/* A queen who does not ask the same question twice. */
#include "queen.h"

#include <stdlib.h>

static bool Thrifty_findSolution(Queen *self)
{
    /* TODO: this is the lesson's method. Which of its messages are wasted? */
    while (self->neighbor->vtable->canAttack(self->neighbor, self->row, self->column)) {
        if (!self->vtable->advance(self))
            return false;
    }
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
