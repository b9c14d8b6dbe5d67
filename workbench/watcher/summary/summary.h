/* The watcher's observer for the grader. Where a trace has every event, this keeps one clue for
 * each different thing that happens. It knows nothing of queens, and judges nothing. */
#ifndef WATCHER_SUMMARY_SUMMARY_H
#define WATCHER_SUMMARY_SUMMARY_H

#include "watcher/calls/misuse.h"
#include "watcher/memory/layout.h"
#include "watcher/objects/objects.h"

/* Lists her functions and slips, and returns an observer that lacks only `called`. It fills each
 * struct that is left unset on the stack with the byte in the environment's FILL. */
Observer witness_start(void);

/* calls.c */
void witness_call(const Call *call);

/* fields.c */
void witness_change(Object *object, const Leaf *field, Place place);
void witness_free(Object *object, Place place);
void witness_unset_fields(Object *object);

/* endings.c */
void witness_cast(Object *object, const Struct *as, Place place);
void witness_stop(const Stop *stop);
void witness_misuse(const Misuse *misuse);
void witness_leaks(void);

#endif
