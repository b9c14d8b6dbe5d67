/* One board at a time, in plain C. */
#include "count/plan.h"

#include <string.h>

#define IN_KERNEL
#define INLINE __attribute__((always_inline)) static inline

enum { LANES = 1 };
typedef uint16_t Lanes;
typedef int Column;
typedef bool Choice;

typedef struct Table {
    uint16_t entries[16];
} Table;

INLINE Table table_of(const uint16_t *entries)
{
    Table table = {{0}};

    memcpy(table.entries, entries, MOST_ROWS * sizeof *entries);
    return table;
}

INLINE Column lowest(Lanes a)
{
    return __builtin_ctz(a | 0x8000U);
}

INLINE Lanes look_up(const Table *table, Column column)
{
    return table->entries[column];
}

INLINE Lanes smaller(Lanes a, Lanes b)
{
    return a < b ? a : b;
}

INLINE Lanes narrowed(Lanes a, Lanes to, Lanes alive)
{
    return (Lanes)(a & (to | -(to == 0)) & -(alive != 0));
}

INLINE Choice empty(Lanes a)
{
    return a == 0;
}

INLINE Choice occupied(Lanes a)
{
    return a != 0;
}

INLINE size_t chosen(Choice choice)
{
    return choice;
}

INLINE void pack(uint16_t *to, Lanes a, Choice choice)
{
    (void)choice;
    *to = a;
}

INLINE Lanes refill(Lanes a, const uint16_t *from, Choice choice)
{
    return (Lanes)(a ^ ((a ^ *from) & -choice));
}

#include "count/lane_search.h"

static bool runs_here(void)
{
    return true;
}

static uint64_t count(const Remainder *remainder)
{
    return plan_and_count(remainder, search);
}

const Kernel portable_kernel = {.name = "portable", .runs_here = runs_here, .count = count};
