/* The bitmask search, done on a block of boards at a time so that it needs no branches.
 *
 * A kernel includes this file after defining:
 *   Lanes, LANES          LANES masks of 32 bits, on which C's operators act lane by lane
 *   IN_KERNEL             what marks a function as using the kernel's instructions
 *   larger(a, b)          the larger number in each lane
 *   if_equal(a, b)        all ones in each lane where they are equal, and zero in the rest
 *   Choice                a set of lanes; nonzero(a) makes one, and chosen(choice) is its size
 *   pack(to, a, choice)   stores the chosen lanes side by side, and may spoil the places after them
 */
#include "count/kernel.h"

#include <string.h>

#if defined(__GNUC__)
#define INLINE IN_KERNEL __attribute__((always_inline)) static inline
#else
#define INLINE IN_KERNEL static inline
#endif

/* Two levels of this size fit in a first-level cache. A level takes a block while it holds less
 * than one, and `pack` may spill past the end by up to 16 lanes. */
enum { BLOCK = 256, CAPACITY = 2 * BLOCK + 16 };

/* Higher up than this, a row is hardly ever a dead end. docs/performance.md has the figures. */
enum { LOOK_AHEAD = 8 };
_Static_assert(LOOK_AHEAD <= 8, "expand needs a case for each number of rows up to LOOK_AHEAD");

/* Boards that are all filled down to the same row, as one array for each mask. */
typedef struct Level {
    _Alignas(64) uint32_t taken[CAPACITY]; /* columns; the bits past the board are set too */
    uint32_t falling[CAPACITY];            /* this row's squares under attack along diagonals */
    uint32_t rising[CAPACITY];
    uint32_t untried[CAPACITY]; /* this row's squares that are still to be tried; never none */
    size_t count;
} Level;

typedef struct Boards {
    Lanes taken, falling, rising, untried;
} Boards;

/* A row that is still empty. The first is `distance` rows below the one being filled, and each of
 * the others is `distance` rows below the first. */
typedef struct Row {
    Lanes closed, distance;
} Row;

INLINE Lanes load(const uint32_t *from)
{
    Lanes lanes;

    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

/* Appends the boards that have a square to try, and returns the new count. */
INLINE size_t keep(Level *level, size_t count, Boards boards)
{
    Choice alive = nonzero(boards.untried);

    pack(&level->taken[count], boards.taken, alive);
    pack(&level->falling[count], boards.falling, alive);
    pack(&level->rising[count], boards.rising, alive);
    pack(&level->untried[count], boards.untried, alive);
    return count + chosen(alive);
}

/* Places a queen on each board, and works out which squares of the next row are worth trying. */
INLINE Boards place(Boards boards, Lanes queen, const Row *rows, int rows_left)
{
    const Lanes none = {0};
    Lanes taken = boards.taken | queen;
    Lanes falling = (boards.falling | queen) << rows[0].distance;
    Lanes rising = (boards.rising | queen) >> rows[0].distance;
    Lanes blocked = taken | rows[0].closed | falling | rising;
    Lanes fullest = none, always_blocked = ~none;

#pragma GCC unroll 8
    for (int i = 1; i < rows_left && i < LOOK_AHEAD; i++) {
        Lanes later =
            taken | rows[i].closed | falling << rows[i].distance | rising >> rows[i].distance;
        fullest = larger(fullest, later);
        always_blocked &= later;
    }
    /* A later row with no square left is a dead end. */
    blocked |= if_equal(fullest, ~none);

    /* A free column that no later row can use must get its queen in the next row. */
    if (rows_left <= LOOK_AHEAD) {
        Lanes urgent = always_blocked ^ taken;
        blocked |= ~(urgent | if_equal(urgent, none));
    }
    return (Boards){taken, falling, rising, ~blocked};
}

/* Tries one more square on each of the level's last BLOCK boards. A board with squares left stays,
 * and the new boards go to the next level. */
INLINE void expand_block(Level *level, const Row *rows, int rows_left)
{
    Level *next = level + 1;
    size_t end = level->count, kept = end > BLOCK ? end - BLOCK : 0, made = next->count;
    Boards children = {0};

    /* The lanes past the end get full boards, which come to nothing. */
    memset(&level->taken[end], 0xFF, sizeof(Lanes));
    memset(&level->untried[end], 0, sizeof(Lanes));
    for (size_t at = kept; at < end; at += LANES) {
        Boards boards = {load(&level->taken[at]), load(&level->falling[at]),
                         load(&level->rising[at]), load(&level->untried[at])};
        Lanes queen = boards.untried & -boards.untried;
        boards.untried ^= queen;
        /* Children are stored one turn late, so that the processor need not wait for them. */
        made = keep(next, made, children);
        kept = keep(level, kept, boards);
        children = place(boards, queen, rows, rows_left);
    }
    level->count = kept;
    next->count = keep(next, made, children);
}

IN_KERNEL static void expand(Level *level, const Remainder *remainder, int depth)
{
    const Lanes none = {0};
    const int *numbers = &remainder->rows[depth];
    int rows_left = remainder->row_count - depth - 1;
    Row rows[LOOK_AHEAD];

    for (int i = 0; i < rows_left && i < LOOK_AHEAD; i++) {
        rows[i].closed = none + ~remainder->open[depth + 1 + i];
        rows[i].distance = none + (uint32_t)(numbers[i + 1] - numbers[i == 0 ? 0 : 1]);
    }
    /* A constant lets the compiler unroll the look-ahead and keep it in registers. */
    /* clang-format off */
    switch (rows_left) {
    case 1: expand_block(level, rows, 1); break;
    case 2: expand_block(level, rows, 2); break;
    case 3: expand_block(level, rows, 3); break;
    case 4: expand_block(level, rows, 4); break;
    case 5: expand_block(level, rows, 5); break;
    case 6: expand_block(level, rows, 6); break;
    case 7: expand_block(level, rows, 7); break;
    case 8: expand_block(level, rows, 8); break;
    default: expand_block(level, rows, LOOK_AHEAD + 1); break;
    }
    /* clang-format on */
}

/* Works on a level until at most `leave` boards wait there. Deeper levels are worked on only when
 * they have a full block, which keeps every lane busy. */
IN_KERNEL static uint64_t drain(Level *level, const Remainder *remainder, int depth, size_t leave)
{
    uint64_t found = 0;

    /* One column is free in the last row, so each board that gets there is one solution. */
    if (depth == remainder->row_count - 1) {
        found = level->count;
        level->count = 0;
    }
    while (level->count > leave) {
        expand(level, remainder, depth);
        found += drain(level + 1, remainder, depth + 1, BLOCK - 1);
    }
    return found;
}

IN_KERNEL static uint64_t count(const Remainder *remainder)
{
    Level levels[LARGEST_COUNT];
    uint64_t found = 0;

    if (remainder->row_count == 0)
        return 1;
    for (int depth = 1; depth < remainder->row_count; depth++)
        levels[depth].count = 0;
    levels[0].taken[0] = ~remainder->free_columns;
    levels[0].falling[0] = levels[0].rising[0] = 0;
    levels[0].untried[0] = remainder->open[0];
    levels[0].count = remainder->open[0] != 0;
    for (int depth = 0; depth < remainder->row_count; depth++)
        found += drain(&levels[depth], remainder, depth, 0);
    return found;
}
