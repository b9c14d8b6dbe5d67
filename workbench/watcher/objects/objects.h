/* The program's objects, and which struct each really is.
 *
 * A variable is what it was declared as. A block of the heap is the struct whose sizeof was given
 * to malloc, or else the first that it is used as. If that leaves room in the block, it may later
 * turn out to be a larger struct that holds the first. No other cast changes its type. */
#ifndef WATCHER_OBJECTS_OBJECTS_H
#define WATCHER_OBJECTS_OBJECTS_H

#include "watcher/memory/regions.h"
#include "watcher/observer.h"

typedef struct Object {
    Span span; /* shorter than its struct, if its block is too small */
    const Struct *record;
    const Region *region; /* NULL in memory that the watcher has not seen being made */
    uint64_t serial;      /* which no later object at its address shares */
    bool is_certain, has_been_used, has_had_a_message;
    const Struct *miscast_as; /* most recently */
    Name name;                /* none until it first appears */
    char *shown;              /* its bytes as last shown, once it has a name; see changes.h */
} Object;

typedef enum MemoryEvent {
    MEMORY_ADDED, /* a region is new, or has grown */
    MEMORY_STORED,
    MEMORY_NAMED,
    MEMORY_FREED, /* a block is about to be */
    MEMORY_ENDED, /* whatever lay there is gone */
} MemoryEvent;

/* Who is told what this folder finds. The folders above it fill this in. */
typedef struct Watching {
    const Observer *observer;
    bool wants_objects;
    void (*listener)(MemoryEvent event, const void *start, size_t size, Place place); /* or NULL */
} Watching;

extern Watching watching;

void objects_tell(MemoryEvent event, const void *start, size_t size, Place place);

/* The one that this points to, or into. NULL if none is known. */
Object *objects_at(const void *address);

/* The first that has a byte in common with these, among those that have been met. */
Object *objects_among(const void *start, size_t size);

/* A pointer is taken as one to this struct. `self` is the receiver of the method that is running.
 */
void objects_use(const void *pointer, const Struct *record, Place place, const void *self);

/* From now on, the observer hears of changes to it, if it is no larger than LARGEST_FOLLOWED. */
void objects_follow(Object *object);

void objects_remove_among(const void *start, size_t size);

/* Removes the regions there too. */
void objects_clear(const void *start, size_t size);

/* Makes a region, in the place of whatever was there. NULL past the limit. */
Region *objects_add_region(Region region);
void objects_remove_region(Region *region);

/* naming.c. Each gives the object a name, if this is its first appearance. A receiver is never
 * taken for a table. */
NameText names_of(Object *object);
NameText names_of_receiver(Object *object, const void *pointer);

/* With the member that is pointed to, unless that is at the object's start: "Timer1.link". */
NameText names_of_part(Object *object, const void *pointer);

#endif
