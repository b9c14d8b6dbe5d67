/* Rooks who attack the whole of column 8. At N=8 the search nests over 600,000 messages. */
#include "queen.h"

#include <stdlib.h>

static bool Blocker_canAttack(const Queen *self, int row, int column)
{
    if (row == self->row || column == 8)
        return true;
    return self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static const QueenVTable Blocker_vtable = {
    .name = "Blocker",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Blocker_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Blocker_vtable;
    return queen;
}
