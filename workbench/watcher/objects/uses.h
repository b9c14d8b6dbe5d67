/* Which struct each object really is, as its uses show.
 *
 * A variable is what it was declared as. A block of the heap is the struct whose sizeof was given
 * to malloc, or else the first that it is used as. An object that has room after it may turn out to
 * be a larger struct that begins with the first.
 *
 * A cast changes nothing more. But memory that is written through another struct becomes a new
 * object, as it does in an arena or a union. Only where neither can be so is a use a mistake. */
#ifndef WATCHER_OBJECTS_USES_H
#define WATCHER_OBJECTS_USES_H

#include "watcher/objects/objects.h"

typedef struct Use {
    const char *pointer;
    const Struct *record;
    const Datum *field; /* NULL for the whole struct */
    bool is_write;
    Place place;
    const void *self; /* the receiver of the method that is running */
} Use;

/* By a cast, a result or an argument. */
void uses_note_pointer(const Use *use, bool is_argument);

/* A field is read or written, or the whole is written. Returns the object, which may be one that
 * is gone; or NULL. */
Object *uses_note_field(const Use *use);

#endif
