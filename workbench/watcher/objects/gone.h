/* A region that has ended is kept, with its objects' names, for as long as a pointer is linked to
 * it, and for a while besides. */
#ifndef WATCHER_OBJECTS_GONE_H
#define WATCHER_OBJECTS_GONE_H

#include "watcher/objects/objects.h"

/* It has just ended. This may delete it. */
void gone_add(Region *region);

/* These bytes are in use again. */
void gone_forget(const void *start, size_t size);

/* The latest to have ended among these bytes, if nothing has been there since; or NULL. */
Region *gone_region(const void *start, size_t size);

/* The struct that was there, or NULL. */
Object *gone_object(const void *address);

/* Takes one off its keepers. The last deletes it. */
void gone_release(Region *region);

#endif
