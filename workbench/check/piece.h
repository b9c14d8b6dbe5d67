/* The reader's second step: says what one piece of a line is, with no regard to its neighbors. */
#ifndef CHECK_PIECE_H
#define CHECK_PIECE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Ints {
    int *at;
    int count;
    size_t capacity;
} Ints;

void ints_add(Ints *list, int value);

typedef enum PieceKind {
    PIECE_NOTHING, /* at most some commas */
    PIECE_PROSE,
    PIECE_RULE,        /* +---+---+ */
    PIECE_ROW,         /* values: a symbol for each cell */
    PIECE_LIST,        /* values: the numbers */
    PIECE_NUMBER,      /* values: its digits */
    PIECE_PAIRS,       /* values: a row and a column, any number of times */
    PIECE_SQUARES,     /* the same, from chess squares */
    PIECE_NO_SOLUTION, /* the claim that there is none */
    PIECE_DAMAGED,     /* none of these, but too like a board to be a title */
} PieceKind;

/* `width` is the number of cells that a row is expected to have, or 0. It tells a row's label from
 * its first cell. */
PieceKind piece_read(const char *start, const char *end, int width, Ints *values);

#endif
