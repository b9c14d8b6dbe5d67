/* What a drawable is made of, and where she lives. None of this changes as her values do. */
#ifndef WATCHER_EVENTS_SHAPES_H
#define WATCHER_EVENTS_SHAPES_H

#include "watcher/events/drawables.h"
#include "watcher/memory/layout.h"

/* Visits her numbers, pointers and texts, always in the same order. */
void shapes_walk(const Drawable *drawable, Visitor *visit, void *context);

/* How many of those are followed. */
size_t shapes_count(const Drawable *drawable);

/* The facts of the events "shape" and "enter". */
void shapes_add(Facts *facts, const Drawable *drawable);
void shapes_add_home(Facts *facts, const Drawable *drawable);

/* Adds "part", if the pointer leads to a member or an item that is not at her start. */
void shapes_add_part(Facts *facts, const Drawable *drawable, const char *pointer);

#endif
