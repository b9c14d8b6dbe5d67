/* What no board has taken must be plainly prose, a count or a rule. */
#ifndef CHECK_LEFTOVERS_H
#define CHECK_LEFTOVERS_H

#include "check/reader.h"

/* The phrases from `first` up to `next` are one board. */
typedef struct Span {
    const Phrase *first, *next;
} Span;

/* `spans` go with the reading's boards. Sets its doubt, and what it says of the other lines. */
void leftovers_examine(Phrases phrases, const Span *spans, const Notation *only, Reading *reading);

#endif
