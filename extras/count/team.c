/* The tuned counter: threads take tasks from a shared counter, and hand each to a kernel. */
#include "count/job.h"
#include "count/starts.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* A kernel keeps its buffers on the stack, and some systems give a thread very little. */
enum { STACK_SIZE = 1 << 20 };

typedef struct Team {
    const CountJob *job;
    Starts starts;
    _Atomic uint64_t turns_taken;
    _Atomic uint64_t total;
} Team;

static void work(Team *team, void (*progress)(double fraction_done))
{
    const CountJob *job = team->job;

    for (;;) {
        /* A shard is every K-th task. */
        uint64_t number = team->turns_taken++ * job->shards + job->shard - 1;
        Start task;

        if (number >= team->starts.tasks)
            return;
        if (!starts_task(&team->starts, number, &task))
            continue;
        Remainder remainder = position_remainder(&task.position);
        team->total += (uint64_t)task.weight * job->kernel->count(&remainder);
        if (progress != NULL)
            progress((double)(number + 1) / (double)team->starts.tasks);
    }
}

static void *help(void *team)
{
    work(team, NULL);
    return NULL;
}

uint64_t team_count(const CountJob *job)
{
    Team team = {job, .starts = starts_for(job->size, job->shards > 1)};
    pthread_t helpers[MOST_THREADS];
    pthread_attr_t attributes;
    int started = 0;

    /* If the system refuses a thread, the others do its share. */
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    while (started < job->threads - 1 &&
           pthread_create(&helpers[started], &attributes, help, &team) == 0)
        started++;
    pthread_attr_destroy(&attributes);

    work(&team, job->progress);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    free(team.starts.list);
    return team.total;
}
