/* The program's values, as facts. A pointer is given as the name of what it leads to. */
#ifndef WATCHER_EVENTS_VALUES_H
#define WATCHER_EVENTS_VALUES_H

#include "base/facts.h"
#include "watcher/memory/layout.h"
#include "watcher/objects/objects.h"
#include "watcher/observer.h"

/* Past this, or past MOST_ITEMS, "..." stands for the rest. */
enum { MOST_VALUES = 500 };

void values_add(Facts *facts, const char *key, const Datum *datum, Value value);
void values_add_leaf(Facts *facts, const char *key, const Object *object, const Leaf *leaf);

/* A group, with a base's fields in the base's place. `part` may be NULL, for the whole. */
void values_add_fields(Facts *facts, const char *key, const Object *object, const Part *part);

/* What a pointer leads to, or NULL if that is not known. links_target has the parameters. */
Object *values_target(const Region *home, const void *cell, const Datum *datum,
                      const void *pointer);

/* "Logger1 (freed)". The name may be "". */
void values_add_gone(Facts *facts, const char *key, const char *name, const Object *gone);

/* "file" and "line", as far as they are known. */
void values_add_place(Facts *facts, Place place);

/* "storage", and any "variable". */
void values_add_home(Facts *facts, const Region *region);

/* NULL if it is not known. */
const char *values_function_name(Code function);

#endif
