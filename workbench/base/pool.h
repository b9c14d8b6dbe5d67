/* The watcher's own memory. It never uses malloc, so the program's heap lies as it would unwatched,
 * and a program that damages its heap does not damage the watcher. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include <stddef.h>

/* The bytes are zero. Ends the program if there is no memory. */
void *pool_take(size_t size);
void pool_give_back(void *block, size_t size);

/* Keeps the bytes that fit. Any new ones may hold anything. */
void *pool_resize(void *block, size_t old_size, size_t size);

/* Returns a larger copy of a full array. The old one stays, in case a signal's handler has caused
 * this in the middle of its use. */
void *pool_grow(const void *items, size_t *capacity, size_t item_size);

#endif
