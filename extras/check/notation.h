/* A notation is one way to write a board. */
#ifndef CHECK_NOTATION_H
#define CHECK_NOTATION_H

#include "check/board.h"
#include "check/phrases.h"
#include "cli/report.h"

/* One attempt to read a board, and the little that is remembered from those before. */
typedef struct Findings {
    Spot *queens;
    size_t count, capacity;
    char queen_symbol; /* of the grids */
    Token queen_cell;  /* one that holds it */
    Token cells[128];  /* for each symbol, the latest cell that held it */
    bool is_forced;    /* the user has named the notation */

    /* Two numbers among words are often a table of something else. If they are set, these say
     * which such lines count as a board. */
    int worded_size;
    Token wording;

    bool is_worded;     /* this board is of that kind */
    Phrase next;        /* the first that the attempt leaves. On failure, where to try again. */
    int size;           /* a grid's; otherwise 0 */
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
    bool
        has_only_rows; /* so columns are given from 0, and a lone number could be a board's start */

    /* Reads the board that starts at `first`. `findings->next` begins as the phrase after it. */
    bool (*read)(const Phrase *first, Findings *findings);

    /* Could this be a board in this notation, or part of one? */
    bool (*resembles)(const Phrase *phrase, Setting setting);
} Notation;

extern const Notation grid_notation, chequer_notation, list_notation, digits_notation,
    dict_notation, pairs_notation, squares_notation;

/* In the order in which they are tried, and NULL after the last. */
const Notation *notation_at(size_t index);

void findings_add(Findings *self, int row, int column);

/* Notes why a board is broken, and returns false. */
PRINTF_LIKE(3) bool findings_doubt(Findings *self, int line, const char *format, ...);

/* Reads a board that is spread over phrases, each of which `read_queens` adds queens from. */
bool notation_gather(const Phrase *first, Findings *findings,
                     bool (*read_queens)(const Phrase *first, const Phrase *phrase,
                                         Findings *findings));

#endif
