/* The lesson's two variants. */
#include "queens/chain/chain.h"

#include <stdlib.h>

static Queen *make_plain_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = calloc(1, sizeof *queen);

    if (queen != NULL)
        Queen_init(queen, column, size, neighbor);
    return queen;
}

static Queen *make_null_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = calloc(1, sizeof *queen);

    if (queen != NULL)
        NullPtrQueen_init(queen, column, size, neighbor);
    return queen;
}

static Queen *end_with_sentinel(void)
{
    static Queen sentinel;

    Sentinel_init(&sentinel);
    return &sentinel;
}

static Queen *end_with_null(void)
{
    return NULL;
}

static void release_block(Queen *queen)
{
    free(queen);
}

const ChainKind sentinel_kind = {
    .make = make_plain_queen,
    .end = end_with_sentinel,
    .release = release_block,
};

const ChainKind null_kind = {
    .make = make_null_queen,
    .end = end_with_null,
    .release = release_block,
};
