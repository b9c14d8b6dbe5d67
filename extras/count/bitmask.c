/* What the bitmask engine does when it only counts. */
#include "count/job.h"
#include "queens/engines/bits.h"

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
uint64_t bitmask_count(const CountJob *job)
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
