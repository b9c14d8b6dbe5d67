/* A rook attacks along her row only. */
#include "queen.h"

#include <stdlib.h>

/* TODO: write the one method that differs, and put it in the vtable. */

static const QueenVTable Rook_vtable = {
    .name = "Rook",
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
    queen->vtable = &Rook_vtable;
    return queen;
}
