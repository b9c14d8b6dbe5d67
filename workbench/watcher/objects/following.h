/* The watcher keeps a copy of each object that is being shown, so that it can tell what changes. */
#ifndef WATCHER_OBJECTS_FOLLOWING_H
#define WATCHER_OBJECTS_FOLLOWING_H

#include "watcher/objects/objects.h"

/* The texts that it points to are followed too. Call the second again if it gets more fields. */
void following_start(Object *object);
void following_link_pointers(Object *object);

/* The same for one pointer, whose value may be new. */
void following_link(Object *object, const Leaf *leaf);

void following_stop(Object *object);
void following_resize(Object *object, size_t old_size);

size_t following_count(void);

/* Each of them in turn, round and round. There must be one. */
Object *following_next(void);

#endif
