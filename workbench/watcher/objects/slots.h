/* An object's slots: the pointers to functions that she holds herself, or in a table that one of
 * her fields points to. */
#ifndef WATCHER_OBJECTS_SLOTS_H
#define WATCHER_OBJECTS_SLOTS_H

#include "watcher/objects/objects.h"

typedef struct Slot {
    const char *name; /* NULL if there is no such slot */
    Code function;
    Object *table; /* NULL for one of her own. If there is no such slot, this is her first table. */
} Slot;

/* The slot that this call names, or else one that holds this function. Either may be NULL.
 * If she has several tables, the search begins where the pointer points. */
Slot slots_find(Object *object, const void *pointer, const Site *site, Code function);

#endif
