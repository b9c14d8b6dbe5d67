/* Where things lie inside a struct. Nothing here reads the program's memory. */
#ifndef WATCHER_MEMORY_LAYOUT_H
#define WATCHER_MEMORY_LAYOUT_H

#include "watcher/code.h"

#include <stddef.h>

/* Only so many items of an array are looked at. */
enum { MOST_ITEMS = 32 };

/* A field, or one item of it, on the way down from a struct. */
typedef struct Leaf {
    const Datum *field;
    const Struct *owner;
    size_t offset, size; /* within the outermost struct */
    long item;           /* counted through all dimensions; -1 if the field is not taken apart */
    const struct Leaf *parent;
} Leaf;

/* Returns false to end the walk. */
typedef bool Visitor(const Leaf *leaf, void *context);

typedef struct Walk {
    size_t from, to;   /* only what has a byte between these offsets is visited */
    size_t most_items; /* of each array */
    Visitor *visit;
    void *context;
} Walk;

/* Visits each number, pointer and array of char. False if the visitor has ended the walk. */
bool layout_walk(const Struct *record, const Walk *walk);

/* Each file has its own table for a struct, so two tables may be for the same one. */
bool layout_is_same(const Struct *one, const Struct *other);

/* Is there a `part` at this offset of `whole`? Repeating its fields will do, as well as embedding.
 */
bool layout_holds(const Struct *whole, size_t offset, const Struct *part);

size_t layout_items(const Datum *field);

typedef struct Path {
    char text[200];
} Path;

/* "corner.x" or "cells[2][1]". A base's name is left out. */
Path layout_path(const Leaf *leaf);

/* The outermost member that begins at this offset, or "" if none does. Bases are named too. */
Path layout_path_at(const Struct *record, size_t offset);

#endif
