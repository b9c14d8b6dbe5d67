/* A labelled board for people: a chessboard on a terminal, plain ASCII anywhere else. */
#ifndef QUEENS_BOARDS_DRAWING_H
#define QUEENS_BOARDS_DRAWING_H

#include "queens/chain/listener.h"

typedef struct Drawing {
    int size;
    char marks[LARGEST_BOARD][LARGEST_BOARD]; /* by row and column from 0: 'Q', a sign, or '\0' */
} Drawing;

/* Labels the top row and the left column `first_label`. */
void drawing_write(const Drawing *drawing, int first_label, FILE *out);

#endif
