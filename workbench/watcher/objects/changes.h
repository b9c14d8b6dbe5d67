/* Changes to the fields of objects. A hook runs before its store, so the watcher keeps the place,
 * and compares the bytes with its own copy once the statement is over. */
#ifndef WATCHER_OBJECTS_CHANGES_H
#define WATCHER_OBJECTS_CHANGES_H

#include "watcher/objects/objects.h"

/* The frame is about to store these bytes. */
void changes_expect(int frame, const void *start, size_t size, Place place);

/* The frame's statement is over. */
void changes_settle(int frame);

/* The frame is in the middle of a statement, so some of its stores may be still to come. */
void changes_glance(int frame);

/* Finds what has changed in it without a hook, as strcpy does. The place is then not known. */
void changes_look_at(Object *object);

void changes_forget(void);

#endif
