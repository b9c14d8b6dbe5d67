/* A queen with an advance of her own. */
#include "queen.h"

#include <stdlib.h>

static bool MyQueen_advance(Queen *self)
{
    if (self->row < self->size) {
        self->row++;
    } else {
        if (!self->neighbor->vtable->advance(self->neighbor))
            return false;
        self->row = 1;
    }
    return self->vtable->findSolution(self);
}

static const QueenVTable MyQueen_vtable = {
    .name = "MyQueen",
    .findSolution = Queen_findSolution,
    .advance = MyQueen_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &MyQueen_vtable;
    return queen;
}
