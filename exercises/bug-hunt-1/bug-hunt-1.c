/* This class should behave just as Queen does. */
#include "queen.h"

#include <stdlib.h>

static const QueenVTable Suspect_vtable = {
    .name = "Suspect",
    .findSolution = Queen_findSolution,
    .advance = Queen_advance,
    .canAttack = Queen_canAttack,
    .print = Queen_print,
};

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    if (queen == NULL)
        return NULL;

    *queen = (Queen){
        .vtable = &Suspect_vtable,
        .row = 1,
        .column = column,
        .size = size,
    };
    return queen;
}
