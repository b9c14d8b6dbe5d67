/* The reader's first step: turns any bytes into printable ASCII, with \n for a line's end. */
#ifndef CHECK_TEXT_H
#define CHECK_TEXT_H

#include "check/token.h"

#include <stddef.h>

typedef struct Text {
    char *plain;
    unsigned char *symbols; /* for each character, which symbol it stands for; 0 for itself */
} Text;

/* Writes over `input`, which must have room for one byte more. The caller frees `symbols`. */
Text text_simplify(char *input, size_t length);

typedef struct Quote {
    char text[64];
} Quote;

/* The start of a part of `plain`, on one line, with the symbols that the solver printed. */
Quote text_quote(const Text *text, Token part);

#endif
