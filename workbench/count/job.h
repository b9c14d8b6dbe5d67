#ifndef COUNT_JOB_H
#define COUNT_JOB_H

#include "count/kernel.h"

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

#endif
