/* Text for people: what the screen can show, and what must never reach it. */
#ifndef BASE_TOOLS_TERMINAL_H
#define BASE_TOOLS_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* True for a terminal that can move its cursor. */
bool terminal_is_interactive(FILE *out);

/* True for such a terminal, unless NO_COLOR is set. */
bool terminal_has_colour(FILE *out);

bool terminal_has_unicode(void);

/* Writes someone else's text, with control characters and broken UTF-8 spelled as \xNN. */
void terminal_write_text(FILE *out, const char *text);

typedef struct Numeral {
    char text[28];
} Numeral;

/* 8710 becomes "8,710". */
Numeral terminal_numeral(uint64_t number);

/* The ending of an English plural. */
const char *terminal_plural(uint64_t number);

#endif
