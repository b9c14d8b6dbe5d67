/* The program's objects, and which struct each really is.
 *
 * A variable is what it was declared as. A block of the heap is the struct whose sizeof was given
 * to malloc, or else the first that it is used as. If that leaves room in the block, she may later
 * turn out to be a larger struct that holds the first. Any other cast leaves her what she is. */
#ifndef WATCHER_OBJECTS_OBJECTS_H
#define WATCHER_OBJECTS_OBJECTS_H

#include "watcher/memory/regions.h"
#include "watcher/objects/names.h"
#include "watcher/observer.h"

typedef struct Object {
    Span span; /* shorter than her struct, if her block is too small */
    const Struct *record;
    const Region *region; /* NULL in memory that the watcher has not seen being made */
    uint64_t serial;      /* which no later object at her address shares */
    bool is_certain, has_been_used, has_had_a_message;
    const Struct *miscast_as; /* most recently */
    Name name;                /* none until she first appears */
    char *shown;              /* her bytes as last shown, once she has a name; see changes.h */
} Object;

/* The one that this points to, or into. NULL if none is known. */
Object *objects_at(const void *address);

/* The first that has a byte in common with these, among those that have been met. */
Object *objects_among(const void *start, size_t size);

void objects_use(const void *pointer, const Struct *record);

/* The same for a result, or for each argument, that is declared as a pointer to a struct. */
void objects_use_value(const Datum *datum, Value value);
void objects_use_arguments(const Function *function, const Value *arguments);

void objects_remove_among(const void *start, size_t size);

/* Removes the regions there too. */
void objects_clear(const void *start, size_t size);

/* Makes a region, in the place of whatever was there. NULL past the limit. */
Region *objects_add_region(Region region);
void objects_remove_region(Region *region);

#endif
