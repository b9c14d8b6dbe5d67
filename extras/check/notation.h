/* A notation is one way to write a board. */
#ifndef CHECK_NOTATION_H
#define CHECK_NOTATION_H

#include "base/tools/report.h"
#include "check/board.h"
#include "check/phrases.h"

/* How the file's grids are drawn, as far as they have been read. */
typedef struct Legend {
    char queen;
    Token queen_cell; /* one that holds her */
    Token cells[128]; /* for each symbol, the latest cell that held it */
} Legend;

/* One attempt to read a board. */
typedef struct Findings {
    bool is_forced; /* the user has named the notation */
    Legend *legend;
    Spot *queens;
    size_t count, capacity;
    size_t most;        /* queens past this many are counted, but not kept */
    Phrase next;        /* the first that the attempt leaves. On failure, where to try again. */
    int size;           /* a grid's; otherwise 0 */
    Token wording;      /* a line of it, if it is only two numbers among words on each */
    bool needs_support; /* it is a board only if its notation is the file's main one */
    Doubt doubt;        /* on failure, if it was a broken board */
} Findings;

/* What is known of the file, at a phrase that no board has taken. */
typedef struct Setting {
    int size;       /* of the nearest board */
    bool is_in_use; /* this notation has a board in the file */
} Setting;

typedef struct Notation {
    const char *name;
    const char *description;
    bool may_count_from_zero;
    bool has_only_rows; /* so it gives columns from 0, and a lone number may start a board */

    /* Reads the board that starts at `first`. `findings->next` begins as the phrase after it. */
    bool (*read)(const Phrase *first, Findings *findings);

    /* Could this be a board in this notation, or part of one? */
    bool (*resembles)(const Phrase *phrase, Setting setting);
} Notation;

extern const Notation grid_notation, chequer_notation, list_notation, digits_notation,
    dict_notation, pairs_notation, squares_notation;

/* In the order in which they are tried. Each has a group of boards. */
extern const Notation *const notations[NOTATIONS];

bool notation_is_wanted(int group, const Notation *only);

void findings_add(Findings *self, int row, int column);
int findings_kept(const Findings *self);

/* Notes why a board is broken, and returns false. */
PRINTF_LIKE(3) bool findings_doubt(Findings *self, int line, const char *format, ...);

/* Reads a board that is spread over phrases, each of which `read_queens` adds queens from.
 * `findings->next` must be the phrase after `first`. */
bool notation_gather(const Phrase *first, Findings *findings,
                     bool (*read_queens)(const Phrase *first, const Phrase *phrase,
                                         Findings *findings));

#endif
