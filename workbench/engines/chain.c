#include "engines/chain.h"

#include "cli/report.h"

#include <stdlib.h>

static const char *empty_slot(const QueenVTable *vtable)
{
    if (vtable->findSolution == NULL)
        return "findSolution";
    if (vtable->advance == NULL)
        return "advance";
    if (vtable->canAttack == NULL)
        return "canAttack";
    if (vtable->print == NULL)
        return "print";
    return NULL;
}

void chain_inspect(const Queen *queen, int column)
{
    if (queen == NULL)
        report_fatal("make_queen returned NULL for column %d; it must return the new object",
                     column);
    if (queen->vtable == NULL)
        report_fatal("Q%d has no vtable; make_queen must call Queen_init, then set her vtable",
                     column);
    if (queen->vtable->name == NULL)
        report_fatal("the name slot of Q%d's vtable is empty; add .name = \"YourClass\"", column);

    const char *slot = empty_slot(queen->vtable);
    if (slot != NULL)
        report_fatal("Q%d cannot answer %s: that slot of %s's vtable is empty; "
                     "to inherit the method, add .%s = Queen_%s",
                     column, slot, queen->vtable->name, slot, slot);
}

static bool announce(Queen *const *queens, int size, Listener *listener)
{
    Solution solution = {.size = size, .last = queens[size]};

    for (int column = 1; column <= size; column++) {
        int row = queens[column]->row;
        if (row < 1 || row > size)
            report_fatal("Q%d ended in row %d, off the board; rows go from 1 to %d", column, row,
                         size);
        solution.rows[column - 1] = row;
    }
    return listener->solved(listener, &solution);
}

void chain_solve(MakeQueen *make, Queen *end, int size, Listener *listener)
{
    Queen *queens[LARGEST_CHAIN + 1] = {end};
    bool solved = true;

    if (end != NULL && listener->joined != NULL)
        listener->joined(listener, end, 0);
    for (int column = 1; solved && column <= size; column++) {
        Queen *queen = queens[column] = make(column, size, queens[column - 1]);
        chain_inspect(queen, column);
        if (listener->joined != NULL)
            listener->joined(listener, queen, column);
        solved = queen->vtable->findSolution(queen);
    }
    while (solved && announce(queens, size, listener))
        solved = queens[size]->vtable->advance(queens[size]);

    for (int column = 1; column <= size; column++)
        free(queens[column]);
}
