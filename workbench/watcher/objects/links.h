/* Which object a pointer leads to. An address alone does not say, since malloc and the stack use
 * addresses again. So when a pointer is stored, it is linked to the object that is there at that
 * moment, and it leads to that object, alive or gone, until it is stored again. */
#ifndef WATCHER_OBJECTS_LINKS_H
#define WATCHER_OBJECTS_LINKS_H

#include "watcher/objects/objects.h"

typedef struct Link {
    Span span; /* the first byte of its cell */
    Region *home;
    const char *pointer;
    Object *target;
    struct Link *next, **place; /* among the links to its target */
} Link;

/* NULL if there is none. Either argument may be NULL too. */
Link *links_at(const Region *home, const void *cell);

/* The object that has its cell; NULL unless that is followed. */
Object *links_holder(const Link *link);

/* What a pointer leads to, or NULL. `cell` is where it is kept, or NULL if that is not known. */
Object *links_target(const Region *home, const void *cell, const void *pointer);

/* The pointer in this cell is new. True if it leads to another object than it did. */
bool links_renew(Region *home, const char *cell);

/* The same for every word among these bytes, since their type may not be known yet. */
void links_renew_all(Region *home, const char *start, size_t size);

/* The pointers that lead to `from` now lead to `to`. */
void links_hand_over(Object *from, Object *to);

/* Those that lead to it, or to `bytes` in it if that is not NULL, may now lead to another. */
void links_find_again(Object *target, const Span *bytes, void (*on_change)(const Link *link));

void links_move(const Region *from, Region *to);

/* Drops the links of the pointers that are kept in it, from this offset on. */
void links_drop(Region *home, size_t offset);

#endif
