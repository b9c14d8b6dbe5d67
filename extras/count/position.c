#include "count/position.h"

#include "queens/engines/bits.h"

#include <stdlib.h>
#include <string.h>

Position position_empty(int size)
{
    Position position = {.size = size};

    memset(position.columns, NO_QUEEN, sizeof position.columns);
    return position;
}

uint32_t position_open(const Position *position, int row)
{
    uint32_t open = position->columns[row] == NO_QUEEN ? bits_first(position->size) : 0;

    for (int other = 0; other < position->size; other++) {
        if (position->columns[other] == NO_QUEEN)
            continue;
        uint32_t queen = UINT32_C(1) << position->columns[other];
        int distance = abs(row - other);
        open &= ~(queen | queen << distance | queen >> distance);
    }
    return open;
}

bool position_add(Position *position, int row, int column)
{
    if ((position_open(position, row) >> column & 1) == 0)
        return false;
    position->columns[row] = (uint8_t)column;
    return true;
}

Remainder position_remainder(const Position *position)
{
    Remainder remainder = {position->size, .free_columns = bits_first(position->size)};

    for (int row = 0; row < position->size; row++) {
        if (position->columns[row] != NO_QUEEN) {
            remainder.free_columns ^= UINT32_C(1) << position->columns[row];
        } else {
            remainder.rows[remainder.row_count] = row;
            remainder.open[remainder.row_count++] = position_open(position, row);
        }
    }
    return remainder;
}
