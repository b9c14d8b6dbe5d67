/* One board at a time, in plain C. */
#include "count/kernel.h"

#define IN_KERNEL

enum { LANES = 1 };
typedef uint32_t Lanes;
typedef bool Choice;

static inline Lanes larger(Lanes a, Lanes b)
{
    return a > b ? a : b;
}

static inline Lanes if_equal(Lanes a, Lanes b)
{
    return -(Lanes)(a == b);
}

static inline Choice nonzero(Lanes a)
{
    return a != 0;
}

static inline size_t chosen(Choice choice)
{
    return choice;
}

static inline void pack(uint32_t *to, Lanes a, Choice choice)
{
    (void)choice;
    *to = a;
}

#include "count/block_search.h"

static bool runs_here(void)
{
    return true;
}

const Kernel portable_kernel = {.name = "portable", .runs_here = runs_here, .count = count};
