/* A queen with a field of her own: how often she has been sent findSolution. */
#include "queen.h"

#include <stdlib.h>

typedef struct AskedQueen {
    Queen base;
    int times_asked;
} AskedQueen;

static bool AskedQueen_findSolution(Queen *self)
{
    AskedQueen *whole = (AskedQueen *)self;

    whole->times_asked++;
    return Queen_findSolution(self);
}

static void AskedQueen_print(const Queen *self, FILE *out)
{
    const AskedQueen *whole = (const AskedQueen *)self;

    self->neighbor->vtable->print(self->neighbor, out);
    fprintf(out, "Q%d was asked %d times\n", self->column, whole->times_asked);
}

static const QueenVTable AskedQueen_vtable = {
    .name = "AskedQueen",
    .findSolution = AskedQueen_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = AskedQueen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    AskedQueen *whole = malloc(sizeof *whole);
    if (whole == NULL)
        return NULL;

    Queen_init(&whole->base, column, size, neighbor);
    whole->base.vtable = &AskedQueen_vtable;
    whole->times_asked = 0;
    return &whole->base;
}
