/* A sentinel of your own, at the end of a chain of careful queens. */
#include "queen.h"

#include <stdlib.h>

static bool Wall_findSolution(Queen *self)
{
    return true;
}

static bool Wall_advance(Queen *self)
{
    return false;
}

static bool Wall_canAttack(const Queen *self, int row, int column)
{
    return false;
}

static void Wall_print(const Queen *self, FILE *out)
{
}

static const QueenVTable Wall_vtable = {
    .name = "Wall",
    .findSolution = Wall_findSolution,
    .advance = Wall_advance,
    .canAttack = Wall_canAttack,
    .print = Wall_print,
};

/* Returns the first queen's neighbor, which is never freed. */
Queen *chain_end(void)
{
    static Queen wall = {.vtable = &Wall_vtable};

    return &wall;
}

/* The rest is finished. A careful queen first makes sure that those on her left are solved. */
static bool Careful_findSolution(Queen *self)
{
    return self->neighbor->vtable->findSolution(self->neighbor) && Queen_findSolution(self);
}

static const QueenVTable Careful_vtable = {
    .name = "Careful",
    .findSolution = Careful_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    queen->vtable = &Careful_vtable;
    return queen;
}
