/* The backtracker's search in the same order, with three masks in place of the board.
 * Each mask holds the squares of the current row that are attacked from one direction. */
#include "queens/engines/bits.h"
#include "queens/engines/engine.h"

typedef struct Search {
    int size;
    uint32_t whole_row;
    uint32_t queens[LARGEST_BOARD]; /* one bit in each row */
    Listener *listener;
} Search;

static bool announce(const Search *search)
{
    Solution solution = {.size = search->size};

    for (int row = 0; row < search->size; row++)
        solution.rows[bits_position(search->queens[row])] = row + 1;
    return search->listener->solved(search->listener, &solution);
}

static bool fill(Search *search, int row, uint32_t columns, uint32_t falling, uint32_t rising)
{
    if (row == search->size)
        return announce(search);

    uint32_t safe = search->whole_row & ~(columns | falling | rising);
    while (safe != 0) {
        uint32_t queen = bits_lowest(safe);
        safe ^= queen;
        search->queens[row] = queen;
        /* One row down, each diagonal has moved one column sideways. */
        if (!fill(search, row + 1, columns | queen, (falling | queen) << 1, (rising | queen) >> 1))
            return false;
    }
    return true;
}

static void solve(int size, Listener *listener)
{
    Search search = {.size = size, .whole_row = bits_first(size), .listener = listener};

    fill(&search, 0, 0, 0, 0);
}

const Engine bitmask_engine = {
    .name = "bitmask",
    .largest_size = LARGEST_BOARD,
    .solve = solve,
};
