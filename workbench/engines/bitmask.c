/* The backtracker's search in the same order, with three masks in place of the board.
 * Each mask holds the squares of the current row that are attacked from one direction. */
#include "count/bits.h"
#include "count/job.h"
#include "engines/engine.h"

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

/* For counting, nothing need be remembered, and a board is full when no column is free. */
static uint64_t count_below(uint32_t free_columns, uint32_t falling, uint32_t rising)
{
    uint64_t found = 0;

    if (free_columns == 0)
        return 1;
    for (uint32_t safe = free_columns & ~(falling | rising); safe != 0; safe &= safe - 1) {
        uint32_t queen = bits_lowest(safe);
        found += count_below(free_columns ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
    return found;
}

/* Tries every placing of the top rows in turn, which gives it a measure of progress. */
static uint64_t count(const CountJob *job)
{
    int top_rows = job->size / 4;
    uint64_t placings = 1, found = 0;

    for (int row = 0; row < top_rows; row++)
        placings *= (uint64_t)job->size;
    for (uint64_t placing = 0; placing < placings; placing++) {
        uint32_t free_columns = bits_first(job->size), falling = 0, rising = 0, queen = 1;
        uint64_t digits = placing;
        for (int row = 0; row < top_rows && queen != 0; row++, digits /= (uint64_t)job->size) {
            queen = 1U << digits % (uint64_t)job->size & free_columns & ~(falling | rising);
            free_columns ^= queen;
            falling = (falling | queen) << 1;
            rising = (rising | queen) >> 1;
        }
        if (queen != 0)
            found += count_below(free_columns, falling, rising);
        if (job->progress != NULL)
            job->progress((double)(placing + 1) / (double)placings);
    }
    return found;
}

const Engine bitmask_engine = {
    .name = "bitmask",
    .largest_size = LARGEST_BOARD,
    .solve = solve,
    .count = count,
};
