/* Turns the bytes of one number or pointer into its value. */
#ifndef WATCHER_MEMORY_SCALARS_H
#define WATCHER_MEMORY_SCALARS_H

#include "watcher/memory/layout.h"
#include "watcher/memory/spans.h"

/* False if the field at `start` cannot be read, or has never been set. */
bool scalars_read(const Leaf *leaf, const char *start, Value *value);

/* The same for a field of the struct in `whole`. It is false too if the field lies past the end. */
bool scalars_read_in(const Span *whole, const Leaf *leaf, Value *value);

#endif
