/* Turns the bytes of one number or pointer into its value. */
#ifndef WATCHER_MEMORY_SCALARS_H
#define WATCHER_MEMORY_SCALARS_H

#include "watcher/memory/layout.h"
#include "watcher/memory/regions.h"

/* False if the field at `start` cannot be read, or has never been set. `home` may be NULL. */
bool scalars_read(const Leaf *leaf, const char *start, const Region *home, Value *value);

/* The name of an enum's value, or NULL. */
const char *scalars_constant(const Datum *datum, long long number);

#endif
