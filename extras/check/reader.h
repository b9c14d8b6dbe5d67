/* Finds the boards in what a solver printed. It judges none of them. */
#ifndef CHECK_READER_H
#define CHECK_READER_H

#include "check/notation.h"

typedef struct Reading {
    Board *boards;
    size_t count;
    Spot *queens;
    char queen_symbol;    /* of the grids */
    int no_solution_line; /* where it says that there is none, or 0 */
    int lines_passed_over;
    Doubt doubt;
} Reading;

/* If `only` is not NULL, no other notation is read or looked for. */
Reading reader_read(const char *bytes, size_t length, const Notation *only);

/* As "read 4 boards of size 6, as a grid." and a newline. */
void reading_describe(const Reading *self, FILE *out);

void reading_free(Reading *self);

#endif
