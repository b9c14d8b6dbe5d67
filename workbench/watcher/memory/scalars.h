/* Turns the bytes of one number or pointer into its value. */
#ifndef WATCHER_MEMORY_SCALARS_H
#define WATCHER_MEMORY_SCALARS_H

#include "watcher/memory/layout.h"
#include "watcher/observer.h"

/* False if the field at `start` cannot be read, or has never been set. */
bool scalars_read(const Leaf *leaf, const char *start, Value *value);

#endif
