/* A class's use of memory, in the words of the lesson. */
#ifndef QUEENS_TRACER_CLASS_MEMORY_H
#define QUEENS_TRACER_CLASS_MEMORY_H

#include "queens/chain/fault.h"
#include "watcher/calls/misuse.h"

Fault memory_fault(const Misuse *misuse);

/* `end_with` gets the first fault, and must end the program. */
void memory_watch(void (*end_with)(const Fault *fault));

/* How many blocks the class has allocated and not freed; 0 where memory is not checked. */
int memory_blocks_held(void);

/* A fault if one line of the class has allocated at least so many of those. */
Fault memory_leak(int fewest_blocks);

#endif
