/* Two things that are hard to number: an inherited method called by name, which is no message, and
 * one function in two slots. The last queen never moves, so there is no solution. */
#include "queen.h"

#include <stdlib.h>

static bool Direct_advance(Queen *self)
{
    if (self->row == self->size)
        return Queen_advance(self);
    self->row++;
    return Queen_findSolution(self);
}

static bool Stubborn_refuse(Queen *self)
{
    if (self->row++ > 1)
        return false;
    return self->vtable->advance(self);
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    static const QueenVTable direct = {.name = "Direct",
                                       .findSolution = Queen_findSolution,
                                       .advance = Direct_advance,
                                       .canAttack = Queen_canAttack,
                                       .print = Queen_print};
    static const QueenVTable stubborn = {.name = "Stubborn",
                                         .findSolution = Stubborn_refuse,
                                         .advance = Stubborn_refuse,
                                         .canAttack = Queen_canAttack,
                                         .print = Queen_print};
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = column < size ? &direct : &stubborn;
    return queen;
}
