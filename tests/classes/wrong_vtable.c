/* Takes canAttack from her own vtable and passes her neighbor as self. In a chain where the odd
 * columns are rooks and the even ones queens, that changes the answers. */
#include "queen.h"

#include <stdlib.h>

static bool Careless_canAttack(const Queen *self, int row, int column)
{
    return row == self->row || self->vtable->canAttack(self->neighbor, row, column);
}

static const QueenVTable Careless_vtable = {
    .name = "Careless",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Careless_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    if (column % 2 == 1)
        queen->vtable = &Careless_vtable;
    return queen;
}
