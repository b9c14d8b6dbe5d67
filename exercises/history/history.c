/* A queen who owns a list, and a destructor that knows which kind each queen is. */
#include "named.h"

/* TODO: Historian's struct, her three methods and her vtable. */

Queen *make_queen(int column, int size, Queen *neighbor)
{
    /* TODO: a Historian in each odd column. */
    Named *named = malloc(sizeof *named);
    if (named == NULL)
        return NULL;

    Named_init(named, column, size, neighbor);
    return &named->base;
}

void free_queen(Queen *queen)
{
    /* TODO: first have her free what she owns. */
    free(queen);
}
