#include "replay/pool.h"

#include "util/array.h"

#include <stdbool.h>
#include <string.h>

static bool holds(const Pool *self, size_t index, const Row *row)
{
    return index < self->count && memcmp(&self->rows[index], row, sizeof *row) == 0;
}

int pool_add(Pool *self, Row row)
{
    size_t hash = 0;

    for (int i = 0; i < POOL_WIDTH; i++)
        hash = hash * 31 + (size_t)row.numbers[i];
    size_t *index = &self->hints[hash % POOL_HINTS];
    if (holds(self, *index, &row))
        return (int)*index;

    for (*index = 0; *index < self->count; ++*index) {
        if (holds(self, *index, &row))
            return (int)*index;
    }
    self->rows = array_make_room(self->rows, self->count, &self->capacity, sizeof row);
    self->rows[self->count] = row;
    return (int)self->count++;
}

void pool_write(const Pool *self, int width, FILE *out)
{
    fputc('[', out);
    for (size_t index = 0; index < self->count; index++) {
        for (int i = 0; i < width; i++)
            fprintf(out, "%s%d",
                    i > 0       ? ","
                    : index > 0 ? ",["
                                : "[",
                    self->rows[index].numbers[i]);
        fputc(']', out);
    }
    fputc(']', out);
}
