#include "class/memory.h"

void memory_watch(void (*end_with)(const Fault *fault))
{
    (void)end_with;
}

int memory_blocks_held(void)
{
    return 0;
}

Fault memory_leak(int fewest_blocks)
{
    (void)fewest_blocks;
    return (Fault){FAULT_NONE, ""};
}
