/* Each object wraps a queen who is outside the chain, and the chain ends with NULL. */
#include "queen.h"

#include <stdlib.h>

typedef struct Wrapper {
    Queen base;
    Queen inner;
} Wrapper;

static Queen *inner(const Queen *self)
{
    return &((Wrapper *)self)->inner;
}

static bool follow(Queen *self, bool answer)
{
    self->row = inner(self)->row;
    return answer;
}

static bool Wrapper_findSolution(Queen *self)
{
    return follow(self, inner(self)->vtable->findSolution(inner(self)));
}

static bool Wrapper_advance(Queen *self)
{
    return follow(self, inner(self)->vtable->advance(inner(self)));
}

static bool Wrapper_canAttack(const Queen *self, int row, int column)
{
    return inner(self)->vtable->canAttack(inner(self), row, column);
}

static void Wrapper_print(const Queen *self, FILE *out)
{
    inner(self)->vtable->print(inner(self), out);
}

static const QueenVTable Wrapper_vtable = {
    .name = "Wrapper",
    .findSolution = Wrapper_findSolution,
    .advance = Wrapper_advance,
    .canAttack = Wrapper_canAttack,
    .print = Wrapper_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Wrapper *wrapper = malloc(sizeof *wrapper);
    if (wrapper == NULL)
        return NULL;

    NullPtrQueen_init(&wrapper->inner, column, size, neighbor);
    wrapper->base = wrapper->inner;
    wrapper->base.vtable = &Wrapper_vtable;
    return &wrapper->base;
}

Queen *chain_end(void)
{
    return NULL;
}
