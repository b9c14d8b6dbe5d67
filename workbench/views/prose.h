/* Facts in words and in C's own notation, for people. The caller must still make the text safe for
 * a terminal. */
#ifndef VIEWS_PROSE_H
#define VIEWS_PROSE_H

#include "base/facts.h"
#include "base/tools/report.h"

/* What there is no room for is left out. It starts empty if `length` is 0. */
typedef struct Prose {
    size_t length;
    char text[4096];
} Prose;

PRINTF_LIKE(2) void prose_add(Prose *self, const char *format, ...);

/* 2, NULL, Num1, "text", {x=1, y=2} or [1, 2]. One that is not known is a question mark. */
void prose_add_value(Prose *self, Fact value);

/* "feed(grams=40) runs Cat_feed". The receiver is left out of the arguments. */
void prose_add_call(Prose *self, Fact send);

/* "Num_eval runs on Bin2, whose own table has Add_eval there", for a send that is foreign. */
void prose_add_foreign(Prose *self, Fact send);

/* "main.c:6" after `before`, or nothing if the place is not known. */
void prose_add_place(Prose *self, const char *before, Fact event);

/* Takes the first line off a text, with its line break. */
Fact prose_take_line(Fact *text, size_t longest);

#endif
