/* A queen who also keeps those on her right off the long diagonal. She calls "super". */
#include "queen.h"

#include <stdlib.h>

static bool BossyQueen_canAttack(const Queen *self, int row, int column)
{
    if (row == column)
        return true;
    return Queen_canAttack(self, row, column);
}

static const QueenVTable BossyQueen_vtable = {
    .name = "BossyQueen",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = BossyQueen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &BossyQueen_vtable;
    return queen;
}
