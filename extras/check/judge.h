/* Decides whether boards are solutions. It knows nothing of how they were written. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/collection.h"

#include <stdio.h>

/* Listing every solution takes a moment up to here, and each fits in 64 bits. */
enum { LARGEST_COMPLETE = 14 };

typedef struct Demands {
    int size; /* 0 for any */
    bool complete;
} Demands;

typedef struct Judge {
    Demands demands;
    FILE *out; /* where the first wrong board, and anything else that is wrong, is explained */
    size_t boards, wrong_boards;
    int wrong_line, wrong_group; /* of the first wrong board */
    int size;                    /* of the latest board */
    bool is_wrong;
    Doubt doubt;
    Collection collections[SERIES];
} Judge;

void judge_board(Judge *self, const Board *board);

/* `no_solution_line` is where the solver says that there is none, or 0. */
void judge_finish(Judge *self, int no_solution_line);

#endif
