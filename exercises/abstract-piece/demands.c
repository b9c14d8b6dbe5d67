/* For the grader: derives one more piece, to see that canAttack really uses the fifth slot. */
#include "queen.h"

typedef struct PieceVTable {
    QueenVTable base;
    bool (*attacks)(const Queen *self, int row, int column);
} PieceVTable;

static bool Sniper_attacks(const Queen *self, int row, int column)
{
    return row == 4 && column == 2;
}

int main(void)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    Queen *piece = make_queen(1, 4, &sentinel);
    PieceVTable sniper = {.base = *piece->vtable, .attacks = Sniper_attacks};
    piece->vtable = &sniper.base;
    if (piece->vtable->canAttack(piece, 4, 2) && !piece->vtable->canAttack(piece, 1, 2))
        return 0;
    puts("MISTAKE: canAttack does not go by the fifth slot. | A new piece, with another function "
         "there, was given the wrong answers. Call attacks through self->vtable.");
    return 1;
}
