/* A set of stretches of memory that do not overlap, in order of address. */
#ifndef WATCHER_MEMORY_SPANS_H
#define WATCHER_MEMORY_SPANS_H

#include <stddef.h>

/* Put a Span first in a struct of your own. A set is a pointer to one, and NULL when empty. */
typedef struct Span {
    const char *start;
    size_t size; /* at least 1 */
    struct Span *left, *right;
} Span;

void spans_add(Span **set, Span *span);
void spans_remove(Span **set, const Span *span);

/* The first that has a byte in common with these, or NULL. */
Span *spans_find(Span *set, const void *start, size_t size);

#endif
