/* The lesson, or a student's class, with a sentinel at the end of the chain. */
#include "cli/report.h"
#include "engines/chain.h"

#include <stdlib.h>

static Queen *make_plain_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = report_if_null(malloc(sizeof *queen));

    Queen_init(queen, column, size, neighbor);
    return queen;
}

static MakeQueen *maker = make_plain_queen;

void sentinel_engine_adopt(MakeQueen *make)
{
    maker = make;
}

bool sentinel_engine_has_adopted(void)
{
    return maker != make_plain_queen;
}

static void solve(int size, Listener *listener)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    chain_solve(maker, &sentinel, size, listener);
}

const Engine sentinel_engine = {
    .name = "sentinel",
    .largest_size = LARGEST_CHAIN,
    .shows = SHOWS_OBJECTS,
    .solve = solve,
};
