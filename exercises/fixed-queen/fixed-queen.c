/* A queen who keeps her square, among ordinary queens. */
#include "queen.h"

#include <stdlib.h>

enum { HELD_COLUMN = 4, HELD_ROW = 4 };

/* TODO: override the method that would move her. */

static const QueenVTable FixedQueen_vtable = {
    .name = "FixedQueen",
    .findSolution = Queen_findSolution,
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
    if (column == HELD_COLUMN) {
        queen->vtable = &FixedQueen_vtable;
        queen->row = HELD_ROW;
    }
    return queen;
}
