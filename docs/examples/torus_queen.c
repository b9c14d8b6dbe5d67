/* A queen whose diagonals wrap round the edges of the board. */
#include "queen.h"

#include <stdlib.h>

static bool TorusQueen_canAttack(const Queen *self, int row, int column)
{
    int rows = row - self->row, columns = column - self->column;

    if ((rows - columns) % self->size == 0 || (rows + columns) % self->size == 0)
        return true;
    return Queen_canAttack(self, row, column);
}

static const QueenVTable TorusQueen_vtable = {
    .name = "TorusQueen",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = TorusQueen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &TorusQueen_vtable;
    return queen;
}
