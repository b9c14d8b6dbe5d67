/* A drawable is an object that the page knows of. It has a number, which the facts use in the place
 * of its address. page_memory.h lists the events. */
#ifndef WATCHER_EVENTS_DRAWABLES_H
#define WATCHER_EVENTS_DRAWABLES_H

#include "base/facts.h"
#include "watcher/objects/objects.h"

typedef void Teller(const char *event, const Facts *facts);

void drawables_open(Teller *tell);

/* Its number. It is followed from now on, unless it is gone; then this may be 0. */
long long drawables_number(Object *object, bool is_extra);

/* These add a value: "to" and "part" for a pointer to a drawable; "isAbsent" for a member of a
 * union that is not in use; otherwise "value", and any "function" or "isGone". */
void drawables_add_value(Facts *facts, const Datum *datum, Value value);
void drawables_add_field(Facts *facts, const Object *object, const Leaf *leaf, size_t index);

/* Its name, or its shape with all its values, will be told with the next that are untold. */
void drawables_note_name(Object *object);
void drawables_note_shape(Object *object);

/* Its values will be told again, at the next drawables_tell_stale. */
void drawables_note_stale(Object *object);
void drawables_tell_stale(void);

/* Tells of the drawables that have been met, and then of all that those lead to. */
void drawables_tell_untold(void);

void drawables_tell_gone(const Object *object);

#endif
