/* Reads the program's memory, where any pointer may be a bad one. */
#ifndef WATCHER_MEMORY_MEMORY_H
#define WATCHER_MEMORY_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For a function that reads the program's memory. What the watcher reads is not the student's
 * mistake. */
#define UNSANITIZED __attribute__((no_sanitize("address", "undefined")))

bool memory_is_readable(const void *address, size_t size);

/* False if it cannot be read. */
bool memory_read(void *copy, const void *address, size_t size);

/* Both must be readable. */
bool memory_differs(const void *one, const void *other, size_t size);

/* Call this when pages may have gone back to the system. */
void memory_forget(void);

#endif
