/* Pieces that differ only in the squares that they attack. */
#include "queen.h"

#include <stdlib.h>

typedef struct PieceVTable {
    QueenVTable base;
    bool (*attacks)(const Queen *self, int row, int column);
} PieceVTable;

static bool Piece_canAttack(const Queen *self, int row, int column)
{
    if (((const PieceVTable *)self->vtable)->attacks(self, row, column))
        return true;
    return self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

/* NULL unless the object is a Piece. Every piece has Piece_canAttack, and nothing else does. */
static const PieceVTable *as_piece(const Queen *object)
{
    if (object->vtable->canAttack != Piece_canAttack)
        return NULL;
    return (const PieceVTable *)object->vtable;
}

static void Piece_print(const Queen *self, FILE *out)
{
    const PieceVTable *left = as_piece(self->neighbor);

    Queen_print(self, out);
    if (left != NULL && left->attacks(self->neighbor, self->row + 1, self->column))
        fputs("  hemmed in\n", out);
}

static bool Rook_attacks(const Queen *self, int row, int column)
{
    return row == self->row;
}

static bool Chancellor_attacks(const Queen *self, int row, int column)
{
    bool knights_move = abs(row - self->row) * abs(column - self->column) == 2;

    return knights_move || Rook_attacks(self, row, column);
}

static const PieceVTable Rook_vtable = {
    .base.name = "Rook",
    .base.findSolution = Queen_findSolution,
    .base.advance = Queen_advance,
    .base.canAttack = Piece_canAttack,
    .base.print = Piece_print,
    .attacks = Rook_attacks,
};

static const PieceVTable Chancellor_vtable = {
    .base.name = "Chancellor",
    .base.findSolution = Queen_findSolution,
    .base.advance = Queen_advance,
    .base.canAttack = Piece_canAttack,
    .base.print = Piece_print,
    .attacks = Chancellor_attacks,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = column % 2 == 1 ? &Rook_vtable.base : &Chancellor_vtable.base;
    return queen;
}
