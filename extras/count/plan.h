/* Chooses how to search what is left of a board, and puts it in the form that the kernels work on.
 */
#ifndef COUNT_PLAN_H
#define COUNT_PLAN_H

#include "count/kernel.h"

/* The free columns are numbered again from 0, so that a row fits in 16 bits. A plan has this many
 * rows; with more or fewer, one is filled in plain code first. */
enum { FEWEST_ROWS = 3, MOST_ROWS = 14 };

typedef struct Plan {
    int row_count;
    int rows[MOST_ROWS];      /* their places on the board, in the order of filling */
    uint16_t open[MOST_ROWS]; /* in each of them */

    /* What a queen leaves open in a row, by that row's distance and by her column. */
    uint16_t spared[LARGEST_COUNT][MOST_ROWS];
} Plan;

uint64_t plan_and_count(const Remainder *remainder, uint64_t (*search)(const Plan *plan));

#endif
