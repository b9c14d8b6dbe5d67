/* Puts objects into a region and takes them out, and keeps the pointers to them right. */
#ifndef WATCHER_OBJECTS_PLACING_H
#define WATCHER_OBJECTS_PLACING_H

#include "watcher/objects/objects.h"

/* It takes the place of whatever lay there. `outer` may be NULL. */
Object *placing_add(Region *region, Object *outer, const char *start, const Struct *record);

/* It stays the same object, but is now this struct, or its region has another size. */
void placing_reshape(Object *object, const Struct *record);

/* The same object, in a region that realloc has moved. NULL if it no longer fits. */
Object *placing_move(Object *object, Region *to);

/* Pointers to it then lead to whatever else is there. */
void placing_remove(Object *object);

/* The object gives up its bytes from here on. */
void placing_cut_short(Object *object, const char *end);

#endif
