/* The reader's second step: splits the text into tokens, once, and those into phrases. */
#ifndef CHECK_PHRASES_H
#define CHECK_PHRASES_H

#include "check/token.h"

#include <stddef.h>

/* A line, or the part of one that brackets or quotes set apart. In `Solution 1: 2 4 1 3`, the first
 * three tokens are its label, and the rest are its data. */
typedef struct Phrase {
    const Token *tokens;
    int count, label;
    int line;
    int indent;         /* the characters before it, if it starts its line */
    char bracket;       /* the one that its data stands in, or 0 */
    bool is_unclosed;   /* that bracket never closes */
    bool is_label_bare; /* nothing but a space follows the label */
    bool has_bars, has_comma;
    bool after_blank; /* a blank line comes before it */
    bool after_group; /* two closing brackets do, as at the end of [(1, 2), (2, 4)] */
    bool ends_in_comma;
} Phrase;

typedef struct Phrases {
    Phrase *at; /* the last is followed by one with line 0 */
    size_t count;
    Token *tokens;
} Phrases;

/* `text` comes from text_simplify, and must outlive the result. */
Phrases phrases_split(const char *text);
void phrases_free(Phrases phrases);

/* How many of these tokens are of that kind. */
int tokens_of_kind(const Token *tokens, int count, TokenKind kind);

/* How many numbers its data has, or 0 if it has anything else. */
int phrase_numbers(const Phrase *phrase);

#endif
