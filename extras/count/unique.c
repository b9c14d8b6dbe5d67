/* By Burnside's lemma, the number of classes is the average, over the eight symmetries, of the
 * number of solutions that each leaves unchanged. A mirror leaves none, since a queen would attack
 * her own image; that leaves the turns, whose solutions are few and quick to count. */
#include "count/unique.h"

#include "count/position.h"
#include "queens/engines/bits.h"

/* Adds a queen and her images under a turn of `quarters` right angles. */
static bool add_with_images(Position *position, int row, int column, int quarters)
{
    int first_row = row, first_column = column;

    do {
        if (!position_add(position, row, column))
            return false;
        for (int i = 0; i < quarters; i++) {
            int old_row = row;
            row = column;
            column = position->size - 1 - old_row;
        }
    } while (row != first_row || column != first_column);
    return true;
}

static uint64_t count_unchanged(const Position *position, int row, int quarters)
{
    uint64_t found = 0;

    while (row < position->size && position->columns[row] != NO_QUEEN)
        row++;
    if (row == position->size)
        return 1;
    for (uint32_t open = position_open(position, row); open != 0; open &= open - 1) {
        Position next = *position;
        if (add_with_images(&next, row, bits_position(open), quarters))
            found += count_unchanged(&next, row + 1, quarters);
    }
    return found;
}

uint64_t unique_count(int size, uint64_t total)
{
    Position start = position_empty(size);

    if (size == 1) /* the one queen is her own mirror image */
        return total;
    if (size % 2 == 1) /* a turn maps the middle row's queen onto herself */
        position_add(&start, size / 2, size / 2);
    return (total + count_unchanged(&start, 0, 2) + 2 * count_unchanged(&start, 0, 1)) / 8;
}
