/* One row of a grid: ..Q., `0 0 1 0`, `| | |Q| |` or `8 Q . . . 8`. */
#ifndef CHECK_NOTATIONS_ROWS_H
#define CHECK_NOTATIONS_ROWS_H

#include "check/phrases.h"

typedef struct Row {
    Token first;   /* of its cells */
    int width;     /* 0 if the phrase is no row */
    bool is_tight; /* then each cell is one character */
} Row;

/* `labels` is 0, 1 for a label before the cells, or 2 for one at each end. `width` is that of the
 * rows above, or 0. */
Row row_read(const Phrase *phrase, int labels, int width);

/* The number or the letter before its cells, as a number. */
int row_label(const Phrase *phrase);

/* The cell after this one, and the symbol that a cell stands for. */
Token row_cell_after(const Phrase *phrase, Row row, Token cell);
char row_symbol(Token cell);

/* +---+---+ is a rule for certain. */
bool phrase_is_rule(const Phrase *phrase);

/* ---- may be a rule, or a row with no queen. */
bool phrase_may_be_rule(const Phrase *phrase);

#endif
