/* A partly filled board. Rows and columns count from 0. */
#ifndef COUNT_POSITION_H
#define COUNT_POSITION_H

#include "count/kernel.h"

enum { NO_QUEEN = 0xFF, LARGEST_POSITION = 32 };

typedef struct Position {
    int size;
    uint8_t columns[LARGEST_POSITION]; /* of the queen in each row, or NO_QUEEN */
} Position;

Position position_empty(int size);

/* The squares of a row that no queen holds or attacks. */
uint32_t position_open(const Position *position, int row);

/* Adds a queen if her square is open, and says whether it was. */
bool position_add(Position *position, int row, int column);

/* The size must be at most LARGEST_COUNT. */
Remainder position_remainder(const Position *position);

#endif
