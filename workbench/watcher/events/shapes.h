/* What an object is made of, and where it lives, for the page. None of this changes as its values
 * do. */
#ifndef WATCHER_EVENTS_SHAPES_H
#define WATCHER_EVENTS_SHAPES_H

#include "base/facts.h"
#include "watcher/objects/objects.h"

/* Visits the fields that the page shows, always in the same order, each with its index. */
typedef bool ShapeVisitor(const Leaf *leaf, size_t index, void *context);
void shapes_walk(const Object *object, ShapeVisitor *visit, void *context);

/* Its index, or -1 if the page does not show it. */
long shapes_index_of(const Object *object, const Leaf *leaf);

/* The facts of the events "shape" and "enter". */
void shapes_add(Facts *facts, const Object *object);
void shapes_add_home(Facts *facts, const Object *object);

/* Is it a variable of the student's that lasts for the whole run, and can change? */
bool shapes_is_global(const Region *region);

#endif
