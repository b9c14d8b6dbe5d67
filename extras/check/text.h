/* The reader's first step: turns any bytes into printable ASCII, with \n for a line's end. */
#ifndef CHECK_TEXT_H
#define CHECK_TEXT_H

#include "check/token.h"

#include <stddef.h>

typedef struct Text {
    char *plain;
    unsigned char *symbols; /* for each character, which symbol it stands for; 0 for itself */
} Text;

Text text_simplify(const char *bytes, size_t length);
void text_free(Text text);

typedef struct Quote {
    char text[64];
} Quote;

/* The start of a part of `plain`, on one line, with the symbols that the solver printed. */
Quote text_quote(const Text *text, Token part);

#endif
