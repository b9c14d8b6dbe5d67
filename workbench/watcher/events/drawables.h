/* What the replay page draws: objects, tables, and the arrays that they point to. Each drawable has
 * a number, which the facts use in the place of its address. page_memory.h lists the events. */
#ifndef WATCHER_EVENTS_DRAWABLES_H
#define WATCHER_EVENTS_DRAWABLES_H

#include "watcher/events/shapes.h"
#include "watcher/objects/objects.h"

typedef void Teller(const char *event, const Facts *facts);

void drawables_open(Teller *tell);

/* The one that this points to or into, which is followed from now on. NULL if none is known there.
 */
Drawable *drawables_at(const void *address);

/* The first object, or else array, that is followed and has a byte in common with these. */
Drawable *drawables_among(const void *start, size_t size);

/* Adds a value: "to" and "part" for a pointer to a drawable; otherwise "value", and any "function".
 */
void drawables_add_value(Facts *facts, const Datum *datum, Value value);

/* Adds "drawable", and the "values" that have changed since they were told. False if none has. */
bool drawables_add_changes(Facts *facts, Drawable *drawable);

/* The trace has given a name to what lies here. */
void drawables_note_name(const void *start);

/* Tells of the drawables that have been met, and then of all that those lead to. */
void drawables_tell_untold(void);

void drawables_remove(Drawable *drawable);

#endif
