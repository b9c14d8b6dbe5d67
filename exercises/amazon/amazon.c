/* An amazon attacks as a queen and as a knight. */
#include "queen.h"

#include <stdlib.h>

static bool Amazon_canAttack(const Queen *self, int row, int column)
{
    /* TODO: a knight's move, or whatever a queen would answer. */
    (void)self, (void)row, (void)column;
    return false;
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
