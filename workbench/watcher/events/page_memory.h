/* The memory of a run, as the replay page needs it: each drawable from its creation until it is
 * freed. It gives no object a name, so the trace's names are the same with it and without.
 *
 * In these events, a place is "function", an index among those events, and "line". A value is as
 * drawables_add_value gives it. page_calls.h has the events of messages.
 *
 *   file      path
 *   function  name, file, first, last, isStudents
 *   shape     struct, isTable, fields (path, kind, bases, isCut), of the next to enter
 *   enter     drawable, storage, variable; in an array of structs, item and first (a drawable).
 *             It comes again if it turns out to be larger.
 *   name      drawable, name
 *   set       drawable, values (each with "at", an index among its fields); a place, for one store
 *   ready     All that is there before the run has entered.
 *   gone      drawable
 *   made      drawable, count, isNew, a place. They have just entered.
 *   freed     drawable, count, a place. They have just gone. */
#ifndef WATCHER_EVENTS_PAGE_MEMORY_H
#define WATCHER_EVENTS_PAGE_MEMORY_H

#include "watcher/events/drawables.h"

/* The observer must want objects. */
void page_memory_open(Teller *tell);
void page_memory_close(void);

void page_memory_add_place(Facts *facts, Place place);

/* At a message: tells, with no place, what has changed in those that are to be looked at again. */
void page_memory_settle(void);
void page_memory_look_again(Drawable *drawable); /* may be NULL */

#endif
