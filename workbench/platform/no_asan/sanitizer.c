#include "watcher/calls/misuse.h"

void misuse_watch(void (*end_with)(const Misuse *misuse))
{
    (void)end_with;
}

const Region *misuse_held_after(const Region *block)
{
    (void)block;
    return NULL;
}
