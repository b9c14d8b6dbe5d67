/* The beginning and the end of regions. */
#ifndef WATCHER_OBJECTS_LIFETIMES_H
#define WATCHER_OBJECTS_LIFETIMES_H

#include "watcher/objects/objects.h"

/* Ends whatever was there. NULL past the limit. */
Region *lifetimes_begin(const Region *region);

/* Its bytes are as they will be at first, so the structs in it can be given their numbers. */
void lifetimes_announce(Region *region);

/* An array's item is made when something is first stored in it. */
void lifetimes_note_store(const void *address, Place place);

/* Is this one of the structs that are always drawn, and not only once a pointer leads to it? */
bool lifetimes_is_notable(const Struct *record, const Region *home);

/* Set its `end` first, if that is known. */
void lifetimes_end(Region *region, Fate fate);

/* The same in two halves, so that realloc can begin another region between them. */
void lifetimes_take_out(Region *region, Fate fate);
void lifetimes_bury(Region *region);

/* Ends any that are alive among these bytes, and forgets any that have ended there. */
void lifetimes_clear(const void *start, size_t size);

#endif
