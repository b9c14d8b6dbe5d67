/* queen.c again, for a chain with no sentinel: four guards test for a NULL neighbor. */
#include "queen.h"

#include <stdlib.h>

bool NullPtrQueen_findSolution(Queen *self)
{
    while (self->neighbor != NULL &&
           self->neighbor->vtable->canAttack(self->neighbor, self->row, self->column)) {
        if (!self->vtable->advance(self))
            return false;
    }
    return true;
}

bool NullPtrQueen_advance(Queen *self)
{
    if (self->row < self->size) {
        self->row++;
    } else {
        /* Out of rows: only a change on her left can make room for her. */
        if (self->neighbor == NULL || !self->neighbor->vtable->advance(self->neighbor))
            return false;
        self->row = 1;
    }
    return self->vtable->findSolution(self);
}

bool NullPtrQueen_canAttack(const Queen *self, int row, int column)
{
    bool same_row = row == self->row;
    bool same_diagonal = abs(row - self->row) == abs(column - self->column);

    if (same_row || same_diagonal)
        return true;
    return self->neighbor != NULL && self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

void NullPtrQueen_print(const Queen *self, FILE *out)
{
    if (self->neighbor != NULL)
        self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "column %d row %d\n", self->column, self->row);
}

/* One table serves every object of the class. */
static const QueenVTable NullPtrQueen_vtable = {
    .name = "NullPtrQueen",
    .findSolution = NullPtrQueen_findSolution,
    .advance = NullPtrQueen_advance,
    .canAttack = NullPtrQueen_canAttack,
    .print = NullPtrQueen_print,
};

void NullPtrQueen_init(Queen *self, int column, int size, Queen *neighbor)
{
    self->vtable = &NullPtrQueen_vtable;
    self->neighbor = neighbor;
    self->row = 1;
    self->column = column;
    self->size = size;
}
