/* The tuned counter, with every kernel that this processor can run. */
#include "../unit/suites.h"
#include "count/job.h"
#include "count/starts.h"
#include "count/unique.h"
#include "queens/engines/engine.h"

#include <stdlib.h>

/* OEIS A000170 and A002562, from N=1. */
static const uint64_t totals[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596};
static const uint64_t uniques[] = {1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752};

static CountJob job_for(int size)
{
    return (CountJob){size, .kernel = kernel_fastest(), .threads = 1, .shard = 1, .shards = 1};
}

START_TEST(every_kernel_gives_the_published_counts)
{
    CountJob job = job_for(_i);

    for (size_t k = 0; (job.kernel = kernel_at(k)) != NULL; k++) {
        job.threads = 1 + (_i + (int)k) % 3;
        if (kernel_is_usable(job.kernel))
            ck_assert_uint_eq(engine_count(&fast_engine, &job), totals[_i - 1]);
    }
    ck_assert_uint_eq(unique_count(_i, totals[_i - 1]), uniques[_i - 1]);
    ck_assert_uint_eq(engine_count(&bitmask_engine, &job), totals[_i - 1]);
    if (_i <= 9) {
        ck_assert_uint_eq(engine_count(&sentinel_engine, &job), totals[_i - 1]);
        ck_assert_uint_eq(engine_count(&null_engine, &job), totals[_i - 1]);
        ck_assert_uint_eq(engine_count(&backtrack_engine, &job), totals[_i - 1]);
    }
}
END_TEST

START_TEST(shards_add_up)
{
    static const int ways[] = {2, 3, 7, 12, 64, 200};
    CountJob job = job_for(_i);

    for (int way = 0; way < LENGTH(ways); way++) {
        uint64_t sum = 0;
        job.shards = (uint64_t)ways[way];
        for (job.shard = 1; job.shard <= job.shards; job.shard++)
            sum += engine_count(&fast_engine, &job);
        ck_assert_uint_eq(sum, totals[_i - 1]);
    }
}
END_TEST

static bool is_safe(const Position *position, int row, int column)
{
    for (int other = 0; other < position->size; other++) {
        int columns_apart = abs(position->columns[other] - column);
        if (position->columns[other] != NO_QUEEN &&
            (columns_apart == 0 || columns_apart == abs(other - row)))
            return false;
    }
    return true;
}

/* No masks, so that it cannot share a mistake with the kernels. */
static uint64_t count_plainly(Position *position, int row)
{
    uint64_t found = 0;

    if (row == position->size)
        return 1;
    if (position->columns[row] != NO_QUEEN)
        return count_plainly(position, row + 1);
    for (int column = 0; column < position->size; column++) {
        if (!is_safe(position, row, column))
            continue;
        position->columns[row] = (uint8_t)column;
        found += count_plainly(position, row + 1);
        position->columns[row] = NO_QUEEN;
    }
    return found;
}

static int random_below(int limit)
{
    static uint64_t state = 27;

    state = state * UINT64_C(6364136223846793005) + 1;
    return (int)((state >> 33) % (uint64_t)limit);
}

START_TEST(masks_are_right_on_the_largest_board)
{
    Starts starts = starts_for(LARGEST_COUNT, true);
    uint64_t found = 0;

    for (uint64_t number = 0, tried = 0; tried < 200; number++) {
        Start task;
        if (!starts_task(&starts, number, &task))
            continue;
        tried++;
        for (int i = 0; i < 1000 && position_remainder(&task.position).row_count > 12; i++)
            position_add(&task.position, random_below(LARGEST_COUNT), random_below(LARGEST_COUNT));

        Remainder remainder = position_remainder(&task.position);
        uint64_t expected = count_plainly(&task.position, 0);
        for (size_t k = 0; kernel_at(k) != NULL; k++) {
            if (kernel_is_usable(kernel_at(k)))
                ck_assert_uint_eq(kernel_at(k)->count(&remainder), expected);
        }
        found += expected;
    }
    ck_assert_uint_gt(found, 100);
    free(starts.list);
}
END_TEST

/* A kernel that counts the ways to fill the extra rows, by adding 1 for each task. */
static uint64_t count_task(const Remainder *remainder)
{
    (void)remainder;
    return 1;
}

static uint64_t count_placings(const Position *position, int rows)
{
    uint64_t found = 0;
    int row = 0;

    if (rows == 0)
        return 1;
    while (position->columns[row] != NO_QUEEN)
        row++;
    for (int column = 0; column < position->size; column++) {
        Position next = *position;
        next.columns[row] = (uint8_t)column;
        if (is_safe(position, row, column))
            found += count_placings(&next, rows - 1);
    }
    return found;
}

START_TEST(split_starts_are_each_counted_once)
{
    const Kernel tally = {.count = count_task};
    CountJob job = job_for(_i);
    Starts starts = starts_for(_i, true);
    uint64_t expected = 0;

    ck_assert_int_gt(starts.extra_rows, 0);
    for (size_t i = 0; i < starts.count; i++)
        expected += (uint64_t)starts.list[i].weight *
                    count_placings(&starts.list[i].position, starts.extra_rows);
    job.kernel = &tally;
    job.shards = 2;
    uint64_t first_half = engine_count(&fast_engine, &job);
    job.shard = 2;
    ck_assert_uint_eq(first_half + engine_count(&fast_engine, &job), expected);
    free(starts.list);
}
END_TEST

void add_counter_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_kernel_gives_the_published_counts, 1, 15);
    tcase_add_loop_test(tests, shards_add_up, 1, 12);
    tcase_add_test(tests, masks_are_right_on_the_largest_board);
    tcase_add_loop_test(tests, split_starts_are_each_counted_once, 19, 21);
}
