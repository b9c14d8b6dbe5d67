/* A wrapper that counts the advance messages sent to a queen of any class. */
#include "queen.h"

#include <stdlib.h>

typedef struct Wrapper {
    Queen base;
    Queen *inner;
    int asked;
} Wrapper;

/* TODO: four methods, and a vtable for them. */

/* The wrapper owns `inner` from now on. */
Queen *wrap(Queen *inner)
{
    /* TODO: make a new Wrapper that holds `inner`, and return it. */
    return inner;
}

void free_queen(Queen *queen)
{
    /* TODO: the inner queen too. */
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
