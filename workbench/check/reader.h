/* Finds the boards in what a solver printed. It judges none of them. */
#ifndef CHECK_READER_H
#define CHECK_READER_H

#include "check/piece.h"

typedef enum Notation { GRID, LIST, PAIRS, SQUARES, NOTATION_COUNT } Notation;

typedef struct Board {
    Notation notation;
    long line;
    int size;    /* a grid's width, or else the number of queens */
    Ints queens; /* a row and a column for each, as written; a grid's count from 1 */
} Board;

typedef struct Reading {
    long boards[NOTATION_COUNT];
    int base[NOTATION_COUNT]; /* 0 or 1: where most of that notation's boards start counting */
    int smallest, largest;
    bool digits;           /* a list has one digit for each queen */
    char queen_symbol;     /* of the grids */
    long no_solution_line; /* or 0 */
    long error_line;       /* 0 if the error belongs to no line */
    char error[256];       /* empty if the text can be read */
} Reading;

/* `text` comes from text_simplify. The first pass surveys it all. Only if it can be read does a
 * second pass hand over each board, so nothing but one board is ever held. */
void reader_read(const char *text, Reading *reading, void (*take)(void *taker, const Board *board),
                 void *taker);

#endif
