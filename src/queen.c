/* A queen does what she can by herself, and asks her neighbor for the rest. */
#include "queen.h"

#include <stdlib.h>

bool Queen_findSolution(Queen *self)
{
    while (self->neighbor->vtable->canAttack(self->neighbor, self->row, self->column)) {
        if (!self->vtable->advance(self))
            return false;
    }
    return true;
}

bool Queen_advance(Queen *self)
{
    if (self->row < self->size) {
        self->row++;
    } else {
        /* Out of rows: only a change on her left can make room for her. */
        if (!self->neighbor->vtable->advance(self->neighbor))
            return false;
        self->row = 1;
    }
    return self->vtable->findSolution(self);
}

bool Queen_canAttack(const Queen *self, int row, int column)
{
    bool same_row = row == self->row;
    bool same_diagonal = abs(row - self->row) == abs(column - self->column);

    if (same_row || same_diagonal)
        return true;
    return self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

void Queen_print(const Queen *self, FILE *out)
{
    self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "column %d row %d\n", self->column, self->row);
}

/* One table serves every object of the class. */
static const QueenVTable Queen_vtable = {
    .name = "Queen",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

void Queen_init(Queen *self, int column, int size, Queen *neighbor)
{
    self->vtable = &Queen_vtable;
    self->neighbor = neighbor;
    self->row = 1;
    self->column = column;
    self->size = size;
}
