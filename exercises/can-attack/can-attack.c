/* A queen with a canAttack of her own. */
#include "queen.h"

#include <stdlib.h>

static bool MyQueen_canAttack(const Queen *self, int row, int column)
{
    /* TODO: answer for yourself if you can, or else ask your neighbor. */
    (void)self, (void)row, (void)column;
    return false;
}

static const QueenVTable MyQueen_vtable = {
    .name = "MyQueen",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = MyQueen_canAttack,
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
