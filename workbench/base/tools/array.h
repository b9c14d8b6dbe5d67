#ifndef BASE_TOOLS_ARRAY_H
#define BASE_TOOLS_ARRAY_H

#include <stddef.h>

/* Returns the array of `count` items with room for one more. It may move, and `capacity` grow. */
void *array_make_room(void *items, size_t count, size_t *capacity, size_t item_size);

#endif
