/* A second thread sends messages all the time, to a sentinel of its own. None of them counts. */
#include "queen.h"

#include <pthread.h>
#include <stdlib.h>

static void *keep_asking(void *unused)
{
    Queen sentinel;

    Sentinel_init(&sentinel);
    while (!sentinel.vtable->advance(&sentinel))
        continue;
    return unused;
}

Queen *make_queen(int column, int size, Queen *neighbor)
{
    Queen *queen = malloc(sizeof *queen);
    pthread_t thread;

    if (column == 1 && pthread_create(&thread, NULL, keep_asking, NULL) == 0)
        pthread_detach(thread);
    if (queen != NULL)
        Queen_init(queen, column, size, neighbor);
    return queen;
}
