/* A wrapper that counts the advance messages sent to a queen of any class. */
#include "queen.h"

#include <stdlib.h>

typedef struct Wrapper {
    Queen base;
    Queen *inner;
    int asked;
} Wrapper;

static Queen *inner_of(const Queen *self)
{
    return ((const Wrapper *)self)->inner;
}

static bool Wrapper_findSolution(Queen *self)
{
    Queen *inner = inner_of(self);
    bool found = inner->vtable->findSolution(inner);

    self->row = inner->row;
    return found;
}

static bool Wrapper_advance(Queen *self)
{
    Queen *inner = inner_of(self);
    bool found = inner->vtable->advance(inner);

    ((Wrapper *)self)->asked++;
    self->row = inner->row;
    return found;
}

static bool Wrapper_canAttack(const Queen *self, int row, int column)
{
    const Queen *inner = inner_of(self);

    return inner->vtable->canAttack(inner, row, column);
}

static void Wrapper_print(const Queen *self, FILE *out)
{
    const Queen *inner = inner_of(self);

    inner->vtable->print(inner, out);
    fprintf(out, "  asked %d times\n", ((const Wrapper *)self)->asked);
}

static const QueenVTable Wrapper_vtable = {
    .name = "Wrapper",
    .findSolution = Wrapper_findSolution,
    .advance = Wrapper_advance,
    .canAttack = Wrapper_canAttack,
    .print = Wrapper_print,
};

/* The wrapper owns `inner` from now on. */
Queen *wrap(Queen *inner)
{
    Wrapper *wrapper = malloc(sizeof *wrapper);
    if (wrapper == NULL) {
        free(inner);
        return NULL;
    }
    *wrapper = (Wrapper){.base = *inner, .inner = inner, .asked = 0};
    wrapper->base.vtable = &Wrapper_vtable;
    return &wrapper->base;
}

void free_queen(Queen *queen)
{
    free(inner_of(queen));
    free(queen);
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    return wrap(queen);
}
