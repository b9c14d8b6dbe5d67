/* Pieces that differ only in the squares that they attack. */
#include "queen.h"

#include <stdlib.h>

/* TODO: the type PieceVTable, and the two methods that every piece shares. */

/* TODO: a function for the fifth slot, and a vtable, for Rook and for Chancellor. */

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    /* TODO: a rook in each odd column, and a chancellor in each even one. */
    return queen;
}
