#include "rook.h"

#include <stdlib.h>

int class_kind = 1;

bool fault_of(int one, int other)
{
    return one == other;
}

static bool Rook_schlägt(const Queen *self, int row, int column)
{
    return fault_of(self->row, row) ||
           self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static const QueenVTable Rook_vtable = {"Rook", Queen_findSolution, Queen_advance, Rook_schlägt,
                                        Queen_print};

Queen *chain_print(int column, int size, Queen *neighbor)
{
    Queen *rook = malloc(sizeof *rook);
    if (rook == NULL)
        return NULL;

    Queen_init(rook, column, size, neighbor);
    rook->vtable = &Rook_vtable;
    return rook;
}
