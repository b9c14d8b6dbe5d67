/* The search, done on many boards at once so that it needs no branches.
 *
 * A board with R empty rows is R + 1 masks of 16 bits: the untried squares of its next row, the
 * open squares of each later row, and its free columns.
 *
 * A kernel includes this file after defining:
 *   Lanes, LANES               LANES masks, on which C's operators act lane by lane
 *   INLINE, IN_KERNEL          what marks a function as using the kernel's instructions
 *   Table, table_of(entries)   a mask for each column
 *   Column, lowest(a)          in each lane, the column of the lowest bit
 *   look_up(table, column)
 *   smaller(a, b)              the smaller number in each lane
 *   narrowed(a, to, alive)     a & to, or a where `to` is empty; but nothing where `alive` is
 *   Choice, chosen(choice)     a set of lanes, and its size; empty(a) and occupied(a) make one
 *   pack(to, a, choice)        stores the occupied lanes side by side, and may spoil what follows
 *   refill(a, from, choice)    loads masks that lie side by side into the empty lanes
 */
#include "count/plan.h"

#include <stdlib.h>
#include <string.h>

#define EACH_MASK _Pragma("GCC unroll 16") for

/* Most boards have few rows left, so only those levels need room for a large block. A block may
 * overshoot by two vectors, and `pack` spoils one more. */
enum { LARGE_BLOCK = 1024, SMALL_BLOCK = 256, BUSY_ROWS = 8, SLACK = 3 * LANES };

/* With more rows left than this, a row is hardly ever a dead end. */
enum { LOOK_AHEAD = 10 };

/* A level of R rows has R + 1 masks, and the levels start at 3 rows. */
enum {
    BUSY_MASKS = (BUSY_ROWS + 1) * (BUSY_ROWS + 2) / 2 - 6,
    OTHER_MASKS = (MOST_ROWS + 1) * (MOST_ROWS + 2) / 2 - 6 - BUSY_MASKS,
    ROOM = BUSY_MASKS * (LARGE_BLOCK + SLACK) + OTHER_MASKS * (SMALL_BLOCK + SLACK),
};

/* The boards that wait with the same number of empty rows, as one array for each mask. */
typedef struct Level {
    Table spared[MOST_ROWS]; /* what a queen in the next row leaves of each later mask */
    uint16_t *masks;
    size_t count;
} Level;

INLINE size_t block_for(int rows)
{
    return rows <= BUSY_ROWS ? LARGE_BLOCK : SMALL_BLOCK;
}

INLINE uint16_t *array_of(uint16_t *masks, int rows, int mask)
{
    return masks + (size_t)mask * (block_for(rows) + SLACK);
}

/* Appends the boards that have a square to try, and returns the new count. */
INLINE size_t keep(uint16_t *masks, size_t count, const Lanes *boards, int rows)
{
    Choice alive = occupied(boards[0]);

    EACH_MASK (int i = 0; i <= rows; i++)
        pack(array_of(masks, rows, i) + count, boards[i], alive);
    return count + chosen(alive);
}

/* Places a queen on each parent's lowest untried square. Near the end it also looks ahead: a later
 * row with no square is a dead end, and a column that no later row can use must be filled next. */
INLINE void place(Lanes *children, const Lanes *parents, const Level *level, int rows)
{
    Column queen = lowest(parents[0]);

    EACH_MASK (int i = 0; i < rows; i++)
        children[i] = parents[i + 1] & look_up(&level->spared[i], queen);
    if (rows == FEWEST_ROWS || rows > LOOK_AHEAD)
        return;

    Lanes emptiest = children[1], usable = children[1];
    EACH_MASK (int i = 2; i < rows - 1; i++) {
        emptiest = smaller(emptiest, children[i]);
        usable |= children[i];
    }
    children[0] = narrowed(children[0], children[rows - 1] & ~usable, emptiest);
}

/* With two rows and two columns left, there are only two ways to try. */
INLINE size_t count_endings(const Lanes *boards, const Level *level)
{
    Lanes left = boards[2] & -boards[2];
    Lanes right = boards[2] & look_up(&level->spared[0], lowest(left));

    return chosen(occupied(smaller(boards[0] & left, boards[1] & right))) +
           chosen(occupied(smaller(boards[0] & right, boards[1] & left)));
}

IN_KERNEL static uint64_t work_on(Level *level, int rows);

/* Takes every board off the level. Each stays in a lane until all its squares are tried, and then
 * another takes its place. Those still in a lane at the end are put back. */
INLINE uint64_t expand(Level *level, int rows)
{
    Level *next = level - 1;
    uint16_t *masks = level->masks, *next_masks = next->masks;
    Lanes parents[MOST_ROWS + 1] = {0};
    size_t taken = 0, end = level->count;
    uint64_t found = 0;

    /* Lanes that reach past the end get a board that comes to nothing. */
    EACH_MASK (int i = 0; i <= rows; i++)
        memset(array_of(masks, rows, i) + end, 0, sizeof(Lanes));
    while (taken < end) {
        Lanes children[MOST_ROWS] = {0};
        size_t made = next->count;
        do {
            Choice spent = empty(parents[0]);
            EACH_MASK (int i = 0; i <= rows; i++)
                parents[i] = refill(parents[i], array_of(masks, rows, i) + taken, spent);
            taken += chosen(spent);
            /* Children are stored one turn late, so that the processor need not wait for them. */
            if (rows > FEWEST_ROWS)
                made = keep(next_masks, made, children, rows - 1);
            place(children, parents, level, rows);
            parents[0] &= parents[0] - 1;
            if (rows == FEWEST_ROWS)
                found += count_endings(children, next);
        } while (taken < end && made < block_for(rows - 1));
        if (rows > FEWEST_ROWS)
            next->count = keep(next_masks, made, children, rows - 1);
        while (next->count >= block_for(rows - 1))
            found += work_on(next, rows - 1);
    }
    level->count = keep(masks, 0, parents, rows);
    return found;
}

/* A constant lets the compiler unroll each loop over the masks, and keep them in registers. */
IN_KERNEL static uint64_t work_on(Level *level, int rows)
{
    /* clang-format off */
    switch (rows) {
    case 3: return expand(level, 3);
    case 4: return expand(level, 4);
    case 5: return expand(level, 5);
    case 6: return expand(level, 6);
    case 7: return expand(level, 7);
    case 8: return expand(level, 8);
    case 9: return expand(level, 9);
    case 10: return expand(level, 10);
    case 11: return expand(level, 11);
    case 12: return expand(level, 12);
    case 13: return expand(level, 13);
    default: return expand(level, MOST_ROWS);
    }
    /* clang-format on */
}

IN_KERNEL static void prepare(Level *level, const Plan *plan, int rows, uint16_t *masks)
{
    const int *places = &plan->rows[plan->row_count - rows];

    level->masks = masks;
    level->count = 0;
    for (int i = 1; i < rows; i++)
        level->spared[i - 1] = table_of(plan->spared[abs(places[i] - places[0])]);
    level->spared[rows - 1] = table_of(plan->spared[0]); /* of the free columns */
}

IN_KERNEL static uint64_t search(const Plan *plan)
{
    _Alignas(64) uint16_t room[ROOM];
    Level levels[MOST_ROWS + 1]; /* by their number of empty rows */
    int count = plan->row_count;
    uint16_t *masks = room;
    uint64_t found = 0;

    prepare(&levels[2], plan, 2, NULL);
    for (int rows = FEWEST_ROWS; rows <= count; rows++) {
        prepare(&levels[rows], plan, rows, masks);
        masks = array_of(masks, rows, rows + 1);
    }
    for (int i = 0; i <= count; i++)
        *array_of(levels[count].masks, count, i) =
            i < count ? plan->open[i] : (uint16_t)((1 << count) - 1);
    levels[count].count = plan->open[0] != 0;

    for (int rows = count; rows >= FEWEST_ROWS; rows--) {
        while (levels[rows].count > 0)
            found += work_on(&levels[rows], rows);
    }
    return found;
}
