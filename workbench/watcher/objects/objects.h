/* The model of the program's memory, which the trace, the page and the grader all read.
 *
 * An object is one struct in a region, from its making to its end. A region can also be seen as a
 * "plain" object: an array of numbers or pointers, a text, a plain variable, or only bytes.
 *
 *   uses.h       which struct an object is     links.h    which object a pointer leads to
 *   lifetimes.h  when regions begin and end    changes.h  what has changed in an object */
#ifndef WATCHER_OBJECTS_OBJECTS_H
#define WATCHER_OBJECTS_OBJECTS_H

#include "watcher/memory/layout.h"
#include "watcher/memory/regions.h"
#include "watcher/observer.h"

typedef struct Object {
    Span span; /* shorter than its struct, if its block is too small; longer, if it is open */
    const Struct *record;
    Region *region;
    struct Object *outer; /* it lies in an array of this one, as in an arena; or NULL */
    Span *inner;
    uint64_t serial;   /* which no later object shares */
    Name name;         /* none until it is needed */
    bool has_appeared; /* in the trace */
    bool is_made;      /* see lifetimes_note_store */
    bool has_had_a_message;

    /* uses.c */
    bool is_certain, has_been_used;
    bool is_settled; /* it has had a message since its first byte was last stored */
    const Struct *miscast_as, *misused_as; /* most recently */

    /* unions.c */
    unsigned short *marks;
    bool has_new_member;

    struct Link *links_in; /* links.c */

    /* following.c */
    char *shown; /* its bytes as they were last told; NULL unless it is followed */
    struct Object *next_followed, *previous_followed;

    /* watcher/events/drawables.c */
    struct Drawing {
        long long number;   /* 0 unless the page knows of it */
        uint64_t statement; /* the latest to have changed it in a step */
        bool is_introduced, is_named, is_untold, is_stale, is_extra;
    } drawing;
} Object;

/* What the page hears, besides all that an observer does. */
typedef struct MemoryListener {
    void (*added)(Region *region);
    void (*first_stored)(Object *object, Place place);
    void (*changed)(const Change *change);
    void (*compared)(void); /* after the changes of one object, or its new shape */
    void (*settled)(void);  /* after those of one statement */
    void (*reshaped)(Object *object);
    void (*named)(Object *object);
    void (*removing)(Object *object); /* something else takes its place */
    void (*moved)(Region *to);        /* by realloc. The old region ends next. */
    void (*ended)(Region *region);
} MemoryListener;

/* Who is told what this folder finds. The folders above it fill this in. */
typedef struct Watching {
    const Observer *observer;
    bool wants_objects;
    const MemoryListener *listener; /* or NULL */
} Watching;

extern Watching watching;

static inline bool objects_is_plain(const Object *object)
{
    return object == object->region->plain;
}

static inline bool objects_is_gone(const Object *object)
{
    return object->region->fate != FATE_ALIVE;
}

static inline size_t objects_offset(const Object *object, const void *pointer)
{
    return (size_t)((const char *)pointer - object->span.start);
}

/* The innermost struct that this points to, or into. NULL if none is known. */
Object *objects_at(const void *address);

/* The same, but an array's item that has not yet been met is not made. */
Object *objects_in(const Region *region, const void *address);

/* The region as an array or a plain variable. */
Object *objects_plain(Region *region);

/* A block of no known type is an array of whatever this pointer points to. */
void objects_note_target(Object *object, const Datum *pointer);

/* Visits those that have a byte in common with these, the plain one last. A visit may remove its
 * object. */
typedef void ObjectVisitor(Object *object, void *context);
void objects_visit(Region *region, const char *start, size_t size, ObjectVisitor *visit,
                   void *context);

/* These four are for placing.c and gone.c. */
Object *objects_new(Region *region, const char *start, size_t size, const Struct *record);
void objects_delete(Object *object);

static inline Span **objects_set(Object *object)
{
    return object->outer != NULL ? &object->outer->inner : &object->region->objects;
}

/* In the middle of a block, there is no telling where an open array ends. */
size_t objects_size_for(const Region *region, const Object *outer, const char *start,
                        const Struct *record);

/* Visits the first `most_items` of each array. */
void objects_walk(const Object *object, size_t most_items, Visitor *visit, void *context);

/* Does a struct lie in this array, as in an arena? Then it is that struct which is shown. */
bool objects_holds_structs(const Object *object, const Leaf *leaf);

/* False if the field lies past the object's end, cannot be read, or has never been set. */
bool objects_read(const Object *object, const Leaf *leaf, Value *value);

#endif
