/* A set of up to 32 columns, one bit each. Bit 0 is the leftmost column. */
#ifndef QUEENS_ENGINES_BITS_H
#define QUEENS_ENGINES_BITS_H

#include <stdint.h>

/* The first `count` bits. A 32-bit shift would be undefined at 32. */
static inline uint32_t bits_first(int count)
{
    return (uint32_t)((UINT64_C(1) << count) - 1);
}

static inline uint32_t bits_lowest(uint32_t bits)
{
    return bits & -bits;
}

/* The position of the lowest bit. There must be one. */
static inline int bits_position(uint32_t bits)
{
    int position = 0;

    while ((bits >> position & 1) == 0)
        position++;
    return position;
}

#endif
