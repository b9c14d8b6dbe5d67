/* Decides whether boards are solutions. It knows nothing of how they were written. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/board.h"

#include <stdio.h>

/* Listing every solution takes a moment up to here, and each fits in 64 bits. */
enum { LARGEST_COMPLETE = 14 };

typedef struct Demands {
    int size; /* 0 for any */
    bool complete;
} Demands;

typedef struct Verdict {
    size_t wrong_boards;
    bool is_wrong;
    Doubt doubt;
} Verdict;

/* `no_solution_line` is where the solver says that there is none, or 0. Explains the first wrong
 * board, and anything else that is wrong, to `out`. */
Verdict judge_boards(const Board *boards, size_t count, int no_solution_line, Demands demands,
                     FILE *out);

#endif
