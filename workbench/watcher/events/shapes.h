/* What a drawable is made of, and where she lives. None of this changes as her values do. */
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
    struct Told *told;    /* her values, as they were last told */
    size_t value_count;
    uint64_t digest; /* of her bytes then; 0 if her values may change though her bytes do not */
    bool is_introduced, is_named, is_gone;
    bool is_untold, is_recent; /* she is on that list */
    struct Drawable *next_untold, *next_recent;
} Drawable;

/* Visits her numbers, pointers and texts, always in the same order. */
void shapes_walk(const Drawable *drawable, Visitor *visit, void *context);

/* How many of those are followed. */
size_t shapes_count(const Drawable *drawable);

/* The facts of the events "shape" and "enter". `first` is what lies at the start of `home`. */
void shapes_add(Facts *facts, const Drawable *drawable);
void shapes_add_home(Facts *facts, const Drawable *drawable, const Region *home,
                     const Drawable *first);

/* Adds "part", if the pointer leads to a member or an item that is not at her start. */
void shapes_add_part(Facts *facts, const Drawable *drawable, const char *pointer);

#endif
