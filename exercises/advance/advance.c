/* A queen with an advance of her own. */
#include "queen.h"

#include <stdlib.h>

static bool MyQueen_advance(Queen *self)
{
    /* TODO: move on (from the last row, with your neighbor's help), then find a safe square. */
    (void)self;
    return false;
}

static const QueenVTable MyQueen_vtable = {
    .name = "MyQueen",
    .findSolution = Queen_findSolution,
    .advance = MyQueen_advance,
    .canAttack = Queen_canAttack,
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
