/* The blocks that watched code gets from malloc, and gives back. */
#ifndef WATCHER_OBJECTS_HEAP_H
#define WATCHER_OBJECTS_HEAP_H

#include "watcher/code.h"
#include "watcher/memory/regions.h"

#include <stddef.h>

/* What the open calls tell of a call to malloc, realloc or free. */
typedef struct HeapCall {
    Place place, students_place;
    Place asked_at;       /* where the sizeof was given, or else `place` */
    const Struct *record; /* whose sizeof was given, or NULL */
} HeapCall;

/* `start` may be NULL in each. The bytes from `first_unset` on hold whatever was there. */
void heap_add(const void *start, size_t size, size_t first_unset, HeapCall call);
void heap_remove(const void *start, HeapCall call);
void heap_resize(uintptr_t old_start, const void *start, size_t size, HeapCall call);

#endif
