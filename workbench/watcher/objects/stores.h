/* A hook runs before its store. So the watcher keeps the store's place, and looks at the bytes once
 * the statement is over. */
#ifndef WATCHER_OBJECTS_STORES_H
#define WATCHER_OBJECTS_STORES_H

#include "watcher/objects/changes.h"

/* The frame is about to make this store. False if it is of no interest. */
bool stores_expect(const Store *store);

/* The frame's statement is over. */
void stores_settle(int frame);

/* The frame is in the middle of a statement, so some of its stores may be still to come. */
void stores_glance(int frame);

/* The same for the stores to a block, which may be NULL, before it is freed or moved. */
void stores_glance_in(const Region *block);

/* Finds what has changed with no hook at all, as by another thread: in this object, which may be
 * NULL, and in a few others by turns. The place is then not known. */
void stores_look_round(Object *object);

void stores_forget(void);

#endif
