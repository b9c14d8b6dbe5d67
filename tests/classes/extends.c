/* A fifth slot of an awkward type, and a call through a pointer whose first argument is a number.
 * Neither is a message. */
#include "queen.h"

#include <stdlib.h>

typedef struct Reach {
    double rows[4];
} Reach;

typedef struct TowerVTable {
    QueenVTable base;
    Reach (*reach)(const Queen *self, double scale, int a, int b, int c, int d, int e, int f, int g,
                   int h);
} TowerVTable;

typedef struct Tall {
    Queen base;
    int height;
} Tall;

static Reach Tower_reach(const Queen *self, double scale, int a, int b, int c, int d, int e, int f,
                         int g, int h)
{
    return (Reach){{self->row * scale + a + b + c + d + e + f + g - h}};
}

static long same(long number)
{
    return number;
}

static bool Tower_canAttack(const Queen *self, int row, int column)
{
    const TowerVTable *table = (const TowerVTable *)self->vtable;
    long (*keep)(long) = same;

    if (table->reach(self, 0.5, 1, 2, 3, 4, 5, 6, 7, 28).rows[0] * 2e6 ==
        (double)keep(row * 1000000L))
        return true;
    return self->neighbor->vtable->canAttack(self->neighbor, row, column);
}

static const TowerVTable Tower_vtable = {
    .base = {.name = "Tower",
             .findSolution = Queen_findSolution,
             .advance = Queen_advance,
             .canAttack = Tower_canAttack,
             .print = Queen_print},
    .reach = Tower_reach,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Tall *tall = malloc(sizeof *tall);
    if (tall == NULL)
        return NULL;

    Queen_init(&tall->base, column, size, neighbor);
    tall->base.vtable = &Tower_vtable.base;
    tall->height = 10 * column;
    return &tall->base;
}
