/* A queen who gives her square as a chess player would. She inherits everything else. */
#include "queen.h"

#include <stdlib.h>

static void ChessQueen_print(const Queen *self, FILE *out)
{
    self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "%c%d\n", 'a' + self->column - 1, self->row);
}

static const QueenVTable ChessQueen_vtable = {
    .name = "ChessQueen",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = ChessQueen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &ChessQueen_vtable;
    return queen;
}
