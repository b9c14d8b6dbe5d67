#include "count/starts.h"

#include "base/tools/array.h"
#include "base/tools/report.h"

#include <string.h>

enum { SYMMETRIES = 8, LARGEST_UNSPLIT = 18, MOST_EXTRA_ROWS = 4, STRIDE = 100000007 };

/* The extra rows are filled from the top, which spoils the best order of rows. So a count that
 * needs no shards does without them, until one task would keep its progress waiting for many
 * seconds. */
enum { LARGEST_UNSPLIT_IF_WHOLE = 22 };

/* Each bit of `symmetry` is one reflection. Together they make every turn as well. */
static Position image(const Position *position, int symmetry)
{
    Position result = position_empty(position->size);
    int last = position->size - 1;

    for (int row = 0; row <= last; row++) {
        if (position->columns[row] == NO_QUEEN)
            continue;
        int down = symmetry & 1 ? last - row : row;
        int across = symmetry & 2 ? last - position->columns[row] : position->columns[row];
        result.columns[symmetry & 4 ? across : down] = (uint8_t)(symmetry & 4 ? down : across);
    }
    return result;
}

/* Keeps the position only if it sorts first among its images. */
static void consider(Starts *starts, const Position *position)
{
    int unchanged = 1;

    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        Position other = image(position, symmetry);
        int order = memcmp(other.columns, position->columns, sizeof other.columns);
        if (order < 0)
            return;
        unchanged += order == 0;
    }
    starts->list = array_make_room(starts->list, starts->count, &starts->capacity, sizeof(Start));
    starts->list[starts->count++] = (Start){*position, SYMMETRIES / unchanged};
}

/* Puts a queen in each of two rows, then in each of the same two columns. Every symmetry maps these
 * four lines onto each other. On an odd board they flank the middle one, which is faster than
 * using it and gives many more starts. */
static void fill_middle(Starts *starts, const Position *position, int step)
{
    int size = position->size, first = size > 1 ? size / 2 - 1 : 0;
    int line = step % 2 == 0 ? first : size - 1 - first;
    bool is_row = step < 2;

    if (step == 4) {
        consider(starts, position);
    } else if (is_row ? position->columns[line] != NO_QUEEN
                      : memchr(position->columns, line, (size_t)size) != NULL) {
        fill_middle(starts, position, step + 1);
    } else {
        for (int along = 0; along < size; along++) {
            Position next = *position;
            if (position_add(&next, is_row ? line : along, is_row ? along : line))
                fill_middle(starts, &next, step + 1);
        }
    }
}

static bool is_prime(uint64_t number)
{
    for (uint64_t divisor = 2; divisor * divisor <= number; divisor++) {
        if (number % divisor == 0)
            return false;
    }
    return number >= 2;
}

Starts starts_for(int size, bool is_sharded)
{
    Position empty = position_empty(size);
    Starts starts = {.splits = 1};

    fill_middle(&starts, &empty, 0);
    int unsplit = is_sharded ? LARGEST_UNSPLIT : LARGEST_UNSPLIT_IF_WHOLE;
    while (starts.extra_rows < size - unsplit && starts.extra_rows < MOST_EXTRA_ROWS) {
        starts.extra_rows++;
        starts.splits *= (uint64_t)size;
    }
    /* With a prime number of tasks, striding round them visits each once, in a scattered order. */
    starts.tasks = starts.count * starts.splits;
    while (!is_prime(starts.tasks))
        starts.tasks++;
    return starts;
}

bool starts_task(const Starts *starts, uint64_t number, Start *task)
{
    uint64_t scattered = number * STRIDE % starts->tasks;

    if (scattered >= starts->count * starts->splits)
        return false;
    *task = starts->list[scattered % starts->count];

    /* What is left of the number, written in base N, gives a column for each extra row. */
    uint64_t digits = scattered / starts->count, base = (uint64_t)task->position.size;
    for (int added = 0, row = 0; added < starts->extra_rows; added++, digits /= base) {
        while (task->position.columns[row] != NO_QUEEN)
            row++;
        if (!position_add(&task->position, row, (int)(digits % base)))
            return false;
    }
    return true;
}
