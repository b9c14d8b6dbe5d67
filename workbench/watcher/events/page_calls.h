/* The facts of messages, as the page needs them, for an observer to tell. Each of these first tells
 * what has changed. None adds a message's number, so a run repeats the same few events.
 *
 * A receiver is: drawable, part, table, slot, isForeign; member and struct, if it is a struct
 * inside the drawable; isHolder, if it is not the first argument. One that is gone has "freed", its
 * name. */
#ifndef WATCHER_EVENTS_PAGE_CALLS_H
#define WATCHER_EVENTS_PAGE_CALLS_H

#include "base/facts.h"
#include "watcher/objects/objects.h"
#include "watcher/observer.h"

/* The receiver, method, arguments (each a value with a name), and the sender's place. */
void page_calls_add_call(Facts *facts, const Call *call);

/* result, hasJumped, the place, ran (its lines since its last send), nullTest (struct and line). */
void page_calls_add_answer(Facts *facts, const Answer *answer);

/* As a receiver. */
void page_calls_add_object(Facts *facts, const void *object);

/* drawable, as, name (of the field), and the place. */
void page_calls_add_miscast(Facts *facts, Object *object, const Part *part, const Struct *as,
                            const char *field, Place place);

/* The place, and the receiver of a call through NULL; or one that is gone, with the message's name.
 */
void page_calls_add_stop(Facts *facts, const Stop *stop);

#endif
