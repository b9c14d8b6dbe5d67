/* An attack is reported by longjmp, across all the messages that are open in between. */
#include "queen.h"

#include <setjmp.h>
#include <stdlib.h>

static jmp_buf under_attack;

static bool Jumper_canAttack(const Queen *self, int row, int column)
{
    int rows_apart = abs(row - self->row);

    if (rows_apart == 0 || rows_apart == column - self->column)
        longjmp(under_attack, 1);
    return self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static bool Jumper_findSolution(Queen *self)
{
    if (setjmp(under_attack) == 0)
        return !self->neighbor->vtable->canAttack(self->neighbor, self->row, self->column);
    return self->vtable->advance(self);
}

static const QueenVTable Jumper_vtable = {"Jumper", Jumper_findSolution, Queen_advance,
                                          Jumper_canAttack, Queen_print};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Jumper_vtable;
    return queen;
}
