/* Knows her neighbor by its table, and by the function in one of its slots. */
#include "queen.h"

#include <stdlib.h>

static bool Rook_canAttack(const Queen *self, int row, int column)
{
    return row == self->row || self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static const QueenVTable Rook_vtable = {
    .name = "Rook",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Rook_canAttack,
    .print = Queen_print,
};

static bool Snob_findSolution(Queen *self)
{
    const QueenVTable *left = self->neighbor->vtable;
    bool beside_a_rook = left == &Rook_vtable && left->canAttack == Rook_canAttack;

    return (beside_a_rook && left->advance == Queen_advance) || Queen_findSolution(self);
}

static const QueenVTable Snob_vtable = {
    .name = "Snob",
    .findSolution = Snob_findSolution,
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
    queen->vtable = column == 1 ? &Rook_vtable : &Snob_vtable;
    return queen;
}
