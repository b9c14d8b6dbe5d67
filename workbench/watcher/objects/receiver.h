/* What a call's first argument points to, and which slot the call goes through. Every observer
 * describes a receiver from this. */
#ifndef WATCHER_OBJECTS_RECEIVER_H
#define WATCHER_OBJECTS_RECEIVER_H

#include "watcher/objects/objects.h"

/* A pointer to a function, which an object holds itself or in a table that a field points to. */
typedef struct Slot {
    const char *name; /* NULL if there is no such slot */
    Code function;
    Object *table; /* NULL for one of its own. If there is no such slot, this is its first table. */
} Slot;

typedef struct Receiver {
    Object *object; /* NULL if none is known there */
    Part part;      /* of it, that the message is for */
    Object *gone;   /* NULL unless an object with a name lay there, and has ended */
    Slot slot;
    const char *message; /* the slot's name, or else the one in the source; may be NULL */
    bool is_foreign;     /* the slot holds another function than the one that runs */
    bool has_empty_slot; /* in a table */
} Receiver;

/* The slot is the one that `site` names, or else one that holds `function`. Either may be NULL. In
 * an object with several tables, the search begins where the pointer points. */
Receiver receiver_at(const void *pointer, const Site *site, Code function);

/* What a call is sent to. That is its first argument, or if that is no object, the object that
 * holds its slot, as in cow->noise(). */
const void *receiver_of(const Call *call);

/* The name of the function's slot in any static table, or NULL. */
const char *receiver_slot_holding(Code function);

#endif
