/* This class should behave just as Queen does. */
#include "queen.h"

#include <stdlib.h>

static bool Suspect_advance(Queen *self)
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

static const QueenVTable Suspect_vtable = {
    .name = "Suspect",
    .findSolution = Queen_findSolution,
    .advance = Suspect_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Suspect_vtable;
    return queen;
}
