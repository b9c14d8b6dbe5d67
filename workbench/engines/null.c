/* The lesson with NULL at the end of the chain. */
#include "cli/report.h"
#include "engines/chain.h"

#include <stdlib.h>

static Queen *make_null_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = report_if_null(malloc(sizeof *queen));

    NullPtrQueen_init(queen, column, size, neighbor);
    return queen;
}

static void solve(int size, Listener *listener)
{
    chain_solve(make_null_queen, NULL, size, listener);
}

const Engine null_engine = {
    .name = "null",
    .largest_size = LARGEST_CHAIN,
    .shows = SHOWS_OBJECTS,
    .solve = solve,
};
