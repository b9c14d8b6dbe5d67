/* Finds what has changed in an object that is followed, and tells the observer and the page. */
#ifndef WATCHER_OBJECTS_CHANGES_H
#define WATCHER_OBJECTS_CHANGES_H

#include "watcher/objects/links.h"

/* The library is taken to write no further than this from a pointer that it is given. And where no
 * store says where to look in a larger object, only the items that the page shows are compared. */
enum { FURTHEST_COMPARED = 1 << 16 };

typedef enum StoreKind {
    STORE_VALUE, /* a number or a pointer */
    STORE_COPY,  /* a struct, or the bytes of memcpy and the like */
    STORE_LOAN,  /* the library writes these bytes, and perhaps those that follow */
    STORE_BITS,  /* a bit-field or a packed field somewhere among these bytes */
    STORE_ANY,   /* anything may be written */
} StoreKind;

typedef struct Store {
    StoreKind kind;
    const char *start;
    size_t size;
    const Struct *record; /* of a whole struct, or NULL */
    int frame;
    Place place;
} Store;

static inline size_t changes_reach(const Store *store)
{
    return store->kind == STORE_LOAN ? FURTHEST_COMPARED : store->size;
}

static inline Filling changes_filling(const Store *store)
{
    return store->kind == STORE_VALUE && store->size == 1 ? FILLED_SINGLY : FILLED_IN_BULK;
}

/* Unless `is_over`, the store may be still to come. */
void changes_compare(Object *object, const Store *store, bool is_over);

/* These tell of fields whose bytes are as they were. */
void changes_tell_of_new_target(const Link *link);
void changes_tell_of_end(const Object *target);
void changes_tell_meaning(Object *object, const Span *bytes);

#endif
