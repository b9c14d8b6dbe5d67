/* On her first move she copies her table to the heap, changes the copy, and uses it at once.
 * She owns that copy, and make_queen sends her a message before she has joined. */
#include "queen.h"

#include <stdlib.h>

static bool Rook_canAttack(const Queen *self, int row, int column)
{
    return row == self->row || self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static bool Pawn_advance(Queen *self)
{
    QueenVTable *own = malloc(sizeof *own);
    if (own == NULL)
        return false;

    *own = *self->vtable;
    own->name = "Rook";
    own->advance = Queen_advance;
    own->canAttack = Rook_canAttack;
    self->vtable = own;
    return self->vtable->advance(self);
}

static const QueenVTable Pawn_vtable = {
    .name = "Pawn",
    .findSolution = Queen_findSolution,
    .advance = Pawn_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Pawn_vtable;
    queen->vtable->canAttack(queen, 1, size);
    return queen;
}

void free_queen(Queen *queen)
{
    if (queen->vtable != &Pawn_vtable)
        free((void *)queen->vtable);
    free(queen);
}
