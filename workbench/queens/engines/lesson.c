/* The lesson's two variants. The build compiles them a second time, unwatched and under other
 * names, at the workbench's level of optimisation: that is the copy that `make bench` times. */
#include "base/tools/report.h"
#include "queens/engines/engine.h"

extern const ChainKind unwatched_sentinel_kind, unwatched_null_kind;

static void solve(const ChainKind *kind, int size, Listener *listener)
{
    Chain chain = {.kind = kind, .size = size};
    Fault fault = chain_solve(&chain, listener);

    if (fault.kind != FAULT_NONE)
        report_fatal("%s", fault.text);
    chain_release(&chain);
}

static void solve_with_sentinel(int size, Listener *listener)
{
    solve(&unwatched_sentinel_kind, size, listener);
}

static void solve_with_null(int size, Listener *listener)
{
    solve(&unwatched_null_kind, size, listener);
}

const Engine sentinel_engine = {
    .name = "sentinel",
    .largest_size = LARGEST_CHAIN,
    .chain = &sentinel_kind,
    .solve = solve_with_sentinel,
};

const Engine null_engine = {
    .name = "null",
    .largest_size = LARGEST_CHAIN,
    .chain = &null_kind,
    .solve = solve_with_null,
};
