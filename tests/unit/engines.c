/* Every engine that lists solutions, against the published counts and against each other. */
#include "queens/engines/engine.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 724 };

typedef struct Collection {
    Listener listener;
    int wanted, count;
    int rows[MOST + 1][LARGEST_BOARD];
} Collection;

static bool is_solution(const Solution *solution)
{
    bool row_taken[LARGEST_BOARD + 1] = {false};
    bool falling_taken[2 * LARGEST_BOARD + 1] = {false};
    bool rising_taken[2 * LARGEST_BOARD + 1] = {false};

    for (int column = 0; column < solution->size; column++) {
        int row = solution->rows[column];
        if (row < 1 || row > solution->size)
            return false;
        int falling = row - column + LARGEST_BOARD, rising = row + column;
        if (row_taken[row] || falling_taken[falling] || rising_taken[rising])
            return false;
        row_taken[row] = falling_taken[falling] = rising_taken[rising] = true;
    }
    return true;
}

static bool keep(Listener *listener, const Solution *solution)
{
    Collection *self = (Collection *)listener;

    ck_assert(is_solution(solution));
    ck_assert_int_lt(self->count, self->wanted);
    memcpy(self->rows[self->count++], solution->rows, sizeof solution->rows);
    return self->count < self->wanted;
}

static void collect(Collection *collection, const Engine *engine, int size, int wanted)
{
    *collection = (Collection){.listener = {.solved = keep}, .wanted = wanted};
    engine->solve(size, &collection->listener);
}

static int compare_rows(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(int[LARGEST_BOARD]));
}

static void sort(Collection *collection)
{
    qsort(collection->rows, (size_t)collection->count, sizeof *collection->rows, compare_rows);
}

START_TEST(all_engines_find_the_same_solutions)
{
    static const int counts[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    static Collection chain, null, backtrack, bitmask;

    collect(&chain, &sentinel_engine, _i, MOST + 1);
    collect(&null, &null_engine, _i, MOST + 1);
    collect(&backtrack, &backtrack_engine, _i, MOST + 1);
    collect(&bitmask, &bitmask_engine, _i, MOST + 1);
    ck_assert_int_eq(chain.count, counts[_i - 1]);
    ck_assert(memcmp(chain.rows, null.rows, sizeof chain.rows) == 0);
    ck_assert(memcmp(backtrack.rows, bitmask.rows, sizeof chain.rows) == 0);

    /* The k-th solutions of the two designs are transposes. */
    for (int k = 0; k < chain.count; k++) {
        for (int column = 0; column < _i; column++)
            ck_assert_int_eq(backtrack.rows[k][chain.rows[k][column] - 1], column + 1);
    }
    sort(&chain);
    sort(&backtrack);
    ck_assert(memcmp(chain.rows, backtrack.rows, sizeof chain.rows) == 0);
    for (int k = 1; k < chain.count; k++)
        ck_assert_int_ne(compare_rows(chain.rows[k - 1], chain.rows[k]), 0);
}
END_TEST

START_TEST(bitmask_fills_its_widest_masks)
{
    static Collection first;

    collect(&first, &bitmask_engine, _i, 1);
    ck_assert_int_eq(first.count, 1);
}
END_TEST

void add_engine_tests(TCase *tests)
{
    tcase_add_loop_test(tests, all_engines_find_the_same_solutions, 1, 11);
    tcase_add_loop_test(tests, bitmask_fills_its_widest_masks, 31, 33);
}
