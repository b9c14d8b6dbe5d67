/* A student's class. Its own chain_end and free_queen, if it has them, replace these weak ones. */
#include "queens/chain/chain.h"

__attribute__((weak)) Queen *chain_end(void)
{
    return sentinel_kind.end();
}

__attribute__((weak)) void free_queen(Queen *queen)
{
    sentinel_kind.release(queen);
}

const ChainKind class_kind = {.make = make_queen, .end = chain_end, .release = free_queen};
