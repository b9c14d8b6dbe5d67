#include "count/job.h"

typedef struct Counter {
    Listener listener;
    const CountJob *job;
    uint64_t found;
} Counter;

/* Solutions come in dictionary order, so one read as a fraction in base N says how far the search
 * has got. A chain's digits are its columns' rows, and the backtracker's are the reverse. */
static double fraction_done(const Solution *solution)
{
    int digits[LARGEST_BOARD] = {0};
    double fraction = 0;

    for (int column = 0; column < solution->size; column++) {
        int row = solution->rows[column] - 1;
        digits[solution->last != NULL ? column : row] = solution->last != NULL ? row : column;
    }
    for (int i = solution->size - 1; i >= 0; i--)
        fraction = (fraction + digits[i]) / solution->size;
    return fraction;
}

static bool count_one(Listener *listener, const Solution *solution)
{
    Counter *self = (Counter *)listener;

    self->found++;
    if (self->job->progress != NULL)
        self->job->progress(fraction_done(solution));
    return true;
}

uint64_t engine_count(const Engine *engine, const CountJob *job)
{
    Counter counter = {{.solved = count_one}, job, 0};

    if (engine == &fast_engine)
        return team_count(job);
    if (engine == &bitmask_engine)
        return bitmask_count(job);
    engine->solve(job->size, &counter.listener);
    return counter.found;
}
