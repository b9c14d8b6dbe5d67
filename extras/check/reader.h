/* Finds the boards in what a solver printed. It judges none of them. */
#ifndef CHECK_READER_H
#define CHECK_READER_H

#include "check/notation.h"

/* How a board begins. A line that begins in the same way may be a board that was cut off. */
typedef struct Model {
    int size;
    Token label, line;
    Token queen; /* one of its lines, if each is two numbers that place a queen */
} Model;

/* What is known of a file's boards before any is judged. */
typedef struct Survey {
    size_t count;
    Model first;
    int smallest, largest;
    bool is_in_use[NOTATIONS];
    bool has_series[SERIES];
    int bases[SERIES]; /* where each starts to count */
    long votes[SERIES];
} Survey;

typedef struct Reading {
    Survey boards;
    Quote queen;          /* of the grids, unless that is a Q or a chess queen */
    int no_solution_line; /* where it says that there is none, or 0 */
    int lines_passed_over;
    Doubt doubt;
} Reading;

/* Gives `found` each board in turn; one lasts only for that call. If `only` is not NULL, no other
 * notation is read or looked for. */
Reading reader_read(const Text *text, const Notation *only,
                    void (*found)(void *listener, const Board *board), void *listener);

/* Could this notation read a board that starts on this line? */
bool reader_offers_at(const Text *text, const Notation *notation, int line);

/* As "read 4 boards of size 6, as a grid." and a newline. */
void reading_describe(const Reading *self, FILE *out);

#endif
