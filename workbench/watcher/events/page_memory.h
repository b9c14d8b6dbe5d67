/* The memory of a run, as the replay page needs it: each drawable from its creation until it is
 * freed. It gives no object a name, so the trace's names are the same with it and without.
 *
 * In these events, a place is "function", an index among those events, and "line". A value is as
 * drawables_add_value gives it. page_calls.h has the events of messages.
 *
 *   file      path
 *   function  name, file, first, last, isStudents
 *   shape     struct, isTable, fields (path, kind, bases, isCut), of the next to enter. A kind is
 *             plain, slot, pointer, or link for a pointer that cannot lead to its own table.
 *   enter     drawable, storage, variable, isGlobal; in an array of structs, item and first (a
 *             drawable). It comes again if it gets another shape.
 *   name      drawable, name
 *   set       drawable, values (each with "at", an index among its fields); a place, if it is a
 *             step; isMore, if it belongs to the step before
 *   ready     All that is there before the run has entered.
 *   gone      drawable; the place of its free, or hasEnded for a local
 *   made      drawable, count, isNew, a place. They have just entered.
 *   moved     drawable, count, a place, weight. realloc has moved them.
 *   freed     drawable, count, a place. They have just gone. With "at", it is that field's text.
 *
 * A link such as #57+2 counts steps, and must keep its meaning. So a step has isExtra if it is of a
 * kind that such a link does not count, and a weight if it counts as several: script/address.js. */
#ifndef WATCHER_EVENTS_PAGE_MEMORY_H
#define WATCHER_EVENTS_PAGE_MEMORY_H

#include "watcher/events/drawables.h"

/* The observer must want objects. */
void page_memory_open(Teller *tell);
void page_memory_close(void);

void page_memory_add_place(Facts *facts, Place place);

/* At a message: tells, with no place, whatever has changed and has not been told. */
void page_memory_settle(void);

/* For tests/oracle/. If it is set, it hears each event, and also "audit", with no facts, whenever
 * all that has been told should be true. */
extern Teller *page_memory_auditor;

#endif
