/* Turns the bytes of one number or pointer into its value. */
#ifndef RUNTIME_SCALARS_H
#define RUNTIME_SCALARS_H

#include "runtime/layout.h"
#include "runtime/observer.h"

/* False if the field at `start` cannot be read, or has never been set. */
bool scalars_read(const Leaf *leaf, const char *start, Value *value);

#endif
