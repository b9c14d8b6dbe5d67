#include "base/tools/array.h"

#include "base/tools/report.h"

#include <stdlib.h>

void *array_make_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    *capacity = 2 * *capacity + 64;
    return report_if_null(realloc(items, *capacity * item_size));
}
