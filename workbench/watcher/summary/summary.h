/* The watcher's observer for the grader. Where a trace has every event, this keeps one observation
 * for each different thing that happens. It knows nothing of queens, and judges nothing. */
#ifndef WATCHER_SUMMARY_SUMMARY_H
#define WATCHER_SUMMARY_SUMMARY_H

#include "watcher/calls/misuse.h"
#include "watcher/memory/layout.h"
#include "watcher/objects/objects.h"

/* Lists the student's functions and slips, and returns an observer that lacks only `called`. */
Observer summary_start(void);

/* calls.c */
void summary_call(const Call *call);
void summary_answer(const Answer *answer);

/* fields.c */
void summary_change(const Change *change);
void summary_follow_array(const void *address, size_t size);
void summary_free(Object *object, Place place);
void summary_unset_fields(Object *object);

/* endings.c */
void summary_cast(Object *object, const Struct *as, Place place);
void summary_stop(const Stop *stop);
void summary_misuse(const Misuse *misuse);
void summary_leaks(void);

#endif
