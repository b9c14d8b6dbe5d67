/* The reader's second step: groups the tokens into phrases. A phrase only marks a part of the text,
 * so it takes the same memory however long it is. */
#ifndef CHECK_PHRASES_H
#define CHECK_PHRASES_H

#include "check/text.h"

/* How far the text has been read. */
typedef struct Place {
    Token token;
    int line;
    Token whole_line;
} Place;

/* A line, or the part of one that brackets or quotes set apart. In `Solution 1: 2 4 1 3`, the first
 * three tokens are its label, and the rest are its data. Breaks are not among its tokens. */
typedef struct Phrase {
    const Text *text;
    int line; /* 0 for the phrase that follows the last */
    Token whole_line;
    Token first, label_end, last;
    int count, numbers, words; /* of its tokens */
    int label, label_numbers;  /* of those in its label */

    char bracket;       /* the one that its data stands in, or 0 */
    bool is_unclosed;   /* that bracket never closes */
    bool is_label_bare; /* nothing but a space follows the label */
    bool has_bars, has_comma;
    bool after_blank; /* a blank line comes before it */
    bool after_group; /* two closing brackets do, as at the end of [(1, 2), (2, 4)] */
    bool after_comma; /* the line before ends in one */
    bool starts_line;
    int number; /* in the file */
    Place end;
} Phrase;

Phrase phrase_first(const Text *text);
Phrase phrase_next(const Phrase *before);

/* These give a TOKEN_END if the phrase has no such token. */
Token phrase_token_after(const Phrase *self, Token token);
Token phrase_data(const Phrase *self);

/* For a loop over all of a phrase's tokens, or over those of its data. */
#define EACH_FROM(token, start, phrase)                                                            \
    Token token = (start);                                                                         \
    token.kind != TOKEN_END;                                                                       \
    token = phrase_token_after(phrase, token)
#define EACH_TOKEN(token, phrase) EACH_FROM(token, (phrase)->first, phrase)
#define EACH_DATUM(token, phrase) EACH_FROM(token, phrase_data(phrase), phrase)

/* Its label's tokens, as one. */
Token phrase_label(const Phrase *self);

/* How many numbers its data has, or 0 if it has anything else. */
int phrase_numbers(const Phrase *self);

/* Is this token the end of a number such as 14,200? */
bool phrase_has_thousands(const Phrase *self, Token token);

Quote phrase_quote(const Phrase *self);

#endif
