/* A sentinel of the student's own, who keeps everyone out of row 1. Its fields are rubbish, and one
 * function has the name of one of the workbench's. */
#include "queen.h"

#include <stdlib.h>

bool object_name(Queen *self)
{
    return self == NULL;
}

static bool Wall_canAttack(const Queen *self, int row, int column)
{
    return row == 1 && column == 1;
}

static void Wall_print(const Queen *self, FILE *out)
{
    fputs("wall\n", out);
}

static const QueenVTable Wall_vtable = {
    .name = "Wall",
    .findSolution = object_name,
    .advance = object_name,
    .canAttack = Wall_canAttack,
    .print = Wall_print,
};

Queen *chain_end(void)
{
    static Queen wall = {.vtable = &Wall_vtable, .row = 2, .column = 2, .size = 9};

    return &wall;
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    Queen_init(queen, column, size, neighbor);
    return queen;
}
