#ifndef COUNT_JOB_H
#define COUNT_JOB_H

#include "count/kernel.h"
#include "queens/engines/engine.h"

/* With this many, the threads' buffers stay under 50 MB. */
enum { MOST_THREADS = 256 };

typedef struct CountJob {
    int size;
    void (*progress)(double fraction_done); /* may be NULL; called on the caller's thread */

    /* For the fast engine only. */
    const Kernel *kernel;
    int threads;
    uint64_t shard, shards; /* count part `shard`, from 1, of `shards` */
} CountJob;

/* Counts the solutions with any engine. Nothing is watched. */
uint64_t engine_count(const Engine *engine, const CountJob *job);

/* The fast engine and the bitmask engine count without making each solution. */
uint64_t team_count(const CountJob *job);
uint64_t bitmask_count(const CountJob *job);

#endif
