/* A rook attacks along her row only. */
#include "queen.h"

#include <stdlib.h>

static bool Rook_canAttack(const Queen *self, int row, int column)
{
    if (row == self->row)
        return true;
    return self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static const QueenVTable Rook_vtable = {
    .name = "Rook",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Rook_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Rook_vtable;
    return queen;
}
