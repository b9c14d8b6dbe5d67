/* What a drawable is made of, and where it lives. None of this changes as its values do. */
#ifndef WATCHER_EVENTS_SHAPES_H
#define WATCHER_EVENTS_SHAPES_H

#include "base/facts.h"
#include "watcher/memory/layout.h"
#include "watcher/memory/regions.h"

typedef struct Drawable {
    Span span;
    long long number;
    const Struct *record; /* NULL for an array */
    Datum items;          /* an array's; their count is 0 if their type is not known */
    struct Told *told;    /* its values, as they were last told */
    size_t value_count;
    uint64_t digest; /* of its bytes then; 0 if its values may change though its bytes do not */
    bool is_introduced, is_named, is_gone;
    bool is_untold, is_recent; /* it is on that list */
    struct Drawable *next_untold, *next_recent;
} Drawable;

/* Visits its numbers, pointers and texts, always in the same order. */
void shapes_walk(const Drawable *drawable, Visitor *visit, void *context);

/* How many of those are followed. */
size_t shapes_count(const Drawable *drawable);

/* The facts of the events "shape" and "enter". `first` is what lies at the start of `home`. */
void shapes_add(Facts *facts, const Drawable *drawable);
void shapes_add_home(Facts *facts, const Drawable *drawable, const Region *home,
                     const Drawable *first);

/* Adds "part", if the pointer leads to a member or an item that is not at its start. */
void shapes_add_part(Facts *facts, const Drawable *drawable, const char *pointer);

#endif
