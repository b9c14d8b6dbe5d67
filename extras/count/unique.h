#ifndef COUNT_UNIQUE_H
#define COUNT_UNIQUE_H

#include <stdint.h>

/* The number of solutions up to rotation and reflection, given the number of all of them. */
uint64_t unique_count(int size, uint64_t total);

#endif
