/* Walks through simplified text, from one piece that matters to the next. */
#ifndef CHECK_SCANNER_H
#define CHECK_SCANNER_H

#include "check/piece.h"

typedef struct Scanner {
    const char *next;
    long next_line;
    bool line_has_data, line_has_prose;
    int width; /* for piece_read */

    /* The piece just found. A whole line with no data is one PIECE_PROSE or PIECE_NOTHING. */
    PieceKind kind;
    Ints values;
    const char *start, *end;
    long line;
    bool after_group; /* a group of groups has closed since the last piece */
    bool continues;   /* a comma carried the last piece's line over to this one */
} Scanner;

/* False at the end of the text. */
bool scanner_advance(Scanner *self);

#endif
