/* What AddressSanitizer knows of a class's use of memory. A program links memory_checked.c, or
 * memory_unchecked.c where the sanitizer does not work. */
#ifndef CLASS_MEMORY_H
#define CLASS_MEMORY_H

#include "chain/fault.h"

/* `end_with` gets the first fault, and must end the program. */
void memory_watch(void (*end_with)(const Fault *fault));

/* How many blocks the class has allocated and not freed. */
int memory_blocks_held(void);

/* A fault if one line of the class has allocated at least so many of those. */
Fault memory_leak(int fewest_blocks);

#endif
