#include "check/collection.h"

#include "base/tools/array.h"
#include "base/tools/report.h"
#include "queens/engines/engine.h"

#include <stdlib.h>

typedef struct RollCall {
    Listener listener;
    const Collection *collection;
    long solutions, missing;
    uint64_t one_missing;
} RollCall;

void collection_add(Collection *self, const Board *board)
{
    Entry entry = {.line = board->line};

    for (const Spot *queen = board->queens; queen < board->queens + board->count; queen++)
        entry.rows |= (uint64_t)(queen->row - board->base) << 4 * (queen->column - board->base);
    self->base = board->base;
    self->entries = array_make_room(self->entries, self->count, &self->capacity, sizeof entry);
    self->entries[self->count++] = entry;
}

static int by_rows(const void *left, const void *right)
{
    const Entry *a = left, *b = right;
    return (a->rows > b->rows) - (a->rows < b->rows);
}

static bool call(Listener *listener, const Solution *solution)
{
    RollCall *self = (RollCall *)listener;
    Entry key = {0};

    for (int column = 0; column < solution->size; column++)
        key.rows |= (uint64_t)(solution->rows[column] - 1) << 4 * column;
    self->solutions++;
    if (!bsearch(&key, self->collection->entries, self->collection->count, sizeof key, by_rows) &&
        self->missing++ == 0)
        self->one_missing = key.rows;
    return true;
}

static void write_rows(uint64_t rows, int size, int base, FILE *out)
{
    for (int column = 0; column < size; column++)
        fprintf(out, " %d", (int)(rows >> 4 * column & 15) + base);
    fputs(" (the row in each column).\n", out);
}

bool collection_find_faults(Collection *self, int size, FILE *out)
{
    RollCall roll_call = {{.solved = call}, .collection = self};
    size_t twin = 1;

    qsort(self->entries, self->count, sizeof(Entry), by_rows);
    while (twin < self->count && by_rows(&self->entries[twin - 1], &self->entries[twin]) != 0)
        twin++;
    if (twin < self->count) {
        fprintf(out, "A solution is repeated, on lines %ld and %ld:", self->entries[twin - 1].line,
                self->entries[twin].line);
        write_rows(self->entries[twin].rows, size, self->base, out);
    }
    bitmask_engine.solve(size, &roll_call.listener);
    if (roll_call.missing > 0) {
        fprintf(out, "Missing %ld of the %ld solutions, such as", roll_call.missing,
                roll_call.solutions);
        write_rows(roll_call.one_missing, size, self->base, out);
    }
    return twin < self->count || roll_call.missing > 0;
}
