/* What a thing is made of, and where she lives. None of this changes as her values do. */
#ifndef WATCHER_EVENTS_SHAPES_H
#define WATCHER_EVENTS_SHAPES_H

#include "watcher/events/drawables.h"
#include "watcher/memory/layout.h"

/* Visits her numbers, pointers and texts, always in the same order. */
void shapes_walk(const Thing *thing, Visitor *visit, void *context);

/* How many of those are followed. */
size_t shapes_count(const Thing *thing);

/* The facts of the events "shape" and "enter". */
void shapes_add(Facts *facts, const Thing *thing);
void shapes_add_home(Facts *facts, const Thing *thing);

/* Adds "part", if the pointer leads to a member or an item that is not at her start. */
void shapes_add_part(Facts *facts, const Thing *thing, const char *pointer);

#endif
