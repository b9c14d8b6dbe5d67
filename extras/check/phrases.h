/* The reader's second step: splits the text into tokens, and those into phrases. It splits only as
 * far as it is asked to, so a long file never has all its phrases in memory. */
#ifndef CHECK_PHRASES_H
#define CHECK_PHRASES_H

#include "check/text.h"
#include "check/token.h"

typedef struct Splitter Splitter;

/* A line, or the part of one that brackets or quotes set apart. In `Solution 1: 2 4 1 3`, the first
 * three tokens are its label, and the rest are its data. */
typedef struct Phrase {
    const Token *tokens;
    int count, label;
    int line; /* 0 for the phrase that follows the last */
    Token whole_line;
    int indent;         /* the characters before it, if it starts its line */
    char bracket;       /* the one that its data stands in, or 0 */
    bool is_unclosed;   /* that bracket never closes */
    bool is_label_bare; /* nothing but a space follows the label */
    bool has_bars, has_comma;
    bool after_blank; /* a blank line comes before it */
    bool after_group; /* two closing brackets do, as at the end of [(1, 2), (2, 4)] */
    bool after_comma; /* the line before ends in one */
    bool starts_line;

    int number; /* in the file */
    const Text *text;
    Splitter *splitter;
    struct Phrase *following; /* if it has been split yet */
} Phrase;

/* The text's first phrase. */
const Phrase *phrases_begin(const Text *text);

/* The phrase with line 0 is followed by itself. */
const Phrase *phrase_next(const Phrase *phrase);

/* Frees the earliest phrase, and returns the next. After the one with line 0, that is NULL. */
const Phrase *phrase_leave(const Phrase *phrase);

/* How many of these tokens are of that kind. */
int tokens_of_kind(const Token *tokens, int count, TokenKind kind);

/* Its label's tokens, as one. */
Token phrase_label(const Phrase *phrase);

/* How many numbers its data has, or 0 if it has anything else. */
int phrase_numbers(const Phrase *phrase);

#endif
