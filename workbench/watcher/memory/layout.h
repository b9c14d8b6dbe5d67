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
    size_t items;     /* in the whole field. An open array that has none is visited with size 0. */
    bool is_text;     /* an array of char, which is not taken apart */
    bool is_in_union; /* it, or one of its parents */
} Leaf;

/* Returns false to end the walk. */
typedef bool Visitor(const Leaf *leaf, void *context);

typedef struct Walk {
    size_t size;       /* of the object, which says how long an open array is */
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

/* To data, and not to a function. */
bool layout_is_pointer(const Leaf *leaf);

/* The first field of this name, or NULL. */
const Datum *layout_field(const Struct *record, const char *name);

/* Does it end with an array that takes up the rest of its block? */
bool layout_is_open(const Struct *record);

/* How many items a field has, with so many bytes from its start to its object's end. */
size_t layout_items(const Datum *field, size_t room);

/* A struct with one field and no names, which stands for an array or a plain variable. `items` may
 * be NULL, for bytes of no known type. */
const Struct *layout_for_items(const Datum *items);

typedef struct Path {
    char text[200];
} Path;

/* "corner.x" or "cells[2][1]". A base's name is left out. */
Path layout_path(const Leaf *leaf);

/* The outermost member that begins at this offset, or "" if none does. Bases are named too. */
Path layout_path_at(const Struct *record, size_t offset);

/* A struct inside another, or the whole of it. */
typedef struct Part {
    const Struct *record;
    size_t offset;
    Path path; /* "" for the whole */
} Part;

/* The part that a pointer to this offset leads to, if it is a pointer to the struct called
 * `wanted`, which may be NULL. A base is no part of its own. */
Part layout_part_at(const Struct *record, size_t offset, const char *wanted);

/* "Kite1.anchor", or "block1[2]". */
void layout_join(char *name, size_t room, const char *path);

/* The outermost struct that begins at this offset, with a path even if it is a base. */
Part layout_member_at(const Struct *record, size_t offset);

#endif
