#include "count/plan.h"

#include "queens/engines/bits.h"

#include <stdlib.h>

static Remainder transposed(const Remainder *board)
{
    Remainder turned = {.size = board->size};

    for (uint32_t left = board->free_columns; left != 0; left &= left - 1) {
        int column = __builtin_ctz(left);
        for (int i = 0; i < board->row_count; i++) {
            turned.open[turned.row_count] |= (board->open[i] >> column & 1) << board->rows[i];
            turned.free_columns |= UINT32_C(1) << board->rows[i];
        }
        turned.rows[turned.row_count++] = column;
    }
    return turned;
}

/* A row with few squares branches least, and one near the middle attacks most. */
static int lateness(const Remainder *board, int index)
{
    return 2 * __builtin_popcount(board->open[index]) +
           abs(2 * board->rows[index] - (board->size - 1));
}

/* Sorts the rows into the order of filling, and returns a guess at the size of the search. */
static uint64_t order_rows(Remainder *board)
{
    const Remainder before = *board;
    int keys[LARGEST_COUNT];
    uint64_t branches = 1;

    for (int i = 0; i < before.row_count; i++)
        keys[i] = lateness(&before, i) * LARGEST_COUNT + i;
    for (int i = 0; i < before.row_count; i++) {
        int place = 0;
        for (int other = 0; other < before.row_count; other++)
            place += keys[other] < keys[i];
        board->rows[place] = before.rows[i];
        board->open[place] = before.open[i];
        if (place < before.row_count / 2)
            branches *= (uint64_t)__builtin_popcount(before.open[i]);
    }
    return branches;
}

static void make_plan(const Remainder *board, Plan *plan)
{
    int columns[MOST_ROWS], count = board->row_count;
    uint32_t left = board->free_columns;

    *plan = (Plan){.row_count = count};
    for (int k = 0; k < count; k++, left &= left - 1)
        columns[k] = __builtin_ctz(left);
    for (int k = 0; k < count; k++) {
        plan->rows[k] = board->rows[k];
        for (int distance = 0; distance < board->size; distance++)
            plan->spared[distance][k] = (uint16_t) ~(1U << k);
        for (int other = 0; other < count; other++) {
            plan->open[k] |= (uint16_t)((board->open[k] >> columns[other] & 1) << other);
            plan->spared[abs(columns[other] - columns[k])][k] &= (uint16_t) ~(1U << other);
        }
    }
}

static Remainder with_first_row_filled(const Remainder *board, uint32_t queen)
{
    Remainder rest = {board->size, board->row_count - 1,
                      .free_columns = board->free_columns ^ queen};

    for (int i = 1; i < board->row_count; i++) {
        int distance = abs(board->rows[i] - board->rows[0]);
        rest.rows[i - 1] = board->rows[i];
        rest.open[i - 1] = board->open[i] & ~(queen | queen << distance | queen >> distance);
    }
    return rest;
}

uint64_t plan_and_count(const Remainder *remainder, uint64_t (*search)(const Plan *plan))
{
    Remainder by_rows = *remainder, by_columns = transposed(remainder);
    const Remainder *board =
        order_rows(&by_columns) < order_rows(&by_rows) ? &by_columns : &by_rows;
    uint64_t found = 0;

    if (board->row_count == 0)
        return 1;
    if (board->row_count >= FEWEST_ROWS && board->row_count <= MOST_ROWS) {
        Plan plan;
        make_plan(board, &plan);
        return search(&plan);
    }
    for (uint32_t open = board->open[0]; open != 0; open &= open - 1) {
        Remainder rest = with_first_row_filled(board, bits_lowest(open));
        found += plan_and_count(&rest, search);
    }
    return found;
}
