/* A climber starts in the last row and works upwards. Her chain ends with NULL. */
#include "queen.h"

#include <stdlib.h>

static bool Climber_findSolution(Queen *self)
{
    Queen *left = self->neighbor;

    if (left == NULL || !left->vtable->canAttack(left, self->row, self->column))
        return true;
    return self->vtable->advance(self);
}

static bool Climber_advance(Queen *self)
{
    Queen *left = self->neighbor;

    if (self->row > 1) {
        self->row--;
    } else {
        if (left == NULL || !left->vtable->advance(left))
            return false;
        self->row = self->size;
    }
    return self->vtable->findSolution(self);
}

static bool Climber_canAttack(const Queen *self, int row, int column)
{
    const Queen *left = self->neighbor;

    if (row == self->row || abs(row - self->row) == column - self->column)
        return true;
    return left != NULL && left->vtable->canAttack(left, row, column);
}

static void Climber_print(const Queen *self, FILE *out)
{
    if (self->neighbor != NULL)
        self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "column %d climbed to row %d\n", self->column, self->row);
}

static const QueenVTable Climber_vtable = {
    .name = "Climber",
    .findSolution = Climber_findSolution,
    .advance = Climber_advance,
    .canAttack = Climber_canAttack,
    .print = Climber_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    NullPtrQueen_init(queen, column, size, neighbor);
    queen->vtable = &Climber_vtable;
    queen->row = size;
    return queen;
}

Queen *chain_end(void)
{
    return NULL;
}
