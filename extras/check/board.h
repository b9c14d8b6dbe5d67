/* A board as the judge gets it, with nothing of how it was written. */
#ifndef CHECK_BOARD_H
#define CHECK_BOARD_H

#include <stdbool.h>
#include <stddef.h>

/* A solver may print each solution in two ways, and count from 0 in one and from 1 in the other. So
 * boards fall into series: for each notation, a plain one, and one with brackets or words. */
enum { NOTATIONS = 7, SERIES = 2 * NOTATIONS };

typedef struct Spot {
    int row, column;
} Spot;

typedef struct Board {
    int line;
    int size;
    bool is_size_certain; /* or else it is only the number of queens */
    int base;             /* the number of the first row and column: 0 or 1 */
    int group;            /* its notation */
    int series;
    int total;          /* of its queens */
    const Spot *queens; /* all of them, or so many that one is sure to be at fault */
    int count;
} Board;

/* Why there can be no verdict. */
typedef struct Doubt {
    int line;       /* 0 if it belongs to none */
    char text[320]; /* empty if there is no doubt */
} Doubt;

#endif
