/* An amazon attacks as a queen and as a knight. */
#include "queen.h"

#include <stdlib.h>

static bool Amazon_canAttack(const Queen *self, int row, int column)
{
    int rows_apart = abs(row - self->row);
    int columns_apart = abs(column - self->column);

    if ((rows_apart == 1 && columns_apart == 2) || (rows_apart == 2 && columns_apart == 1))
        return true;
    return Queen_canAttack(self, row, column);
}

static const QueenVTable Amazon_vtable = {
    .name = "Amazon",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Amazon_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Amazon_vtable;
    return queen;
}
