/* One word, number or cell of a solver's output. */
#ifndef CHECK_TOKEN_H
#define CHECK_TOKEN_H

#include <stdbool.h>

#define DIGITS "0123456789"

typedef enum TokenKind {
    TOKEN_MARKS,  /* Q, ..Q., a2, True, or with length 0 the gap between two bars */
    TOKEN_NUMBER, /* 4, -1, 4. or 4.0 */
    TOKEN_WORD,   /* it has letters that no board would */
    TOKEN_COLON,  /* or =, or an arrow */
    TOKEN_BREAK,  /* a bracket, a quote, a bar, a comma or a line's end */
    TOKEN_END,    /* there are no more */
} TokenKind;

typedef struct Token {
    const char *text;
    int length;
    unsigned char kind;
    unsigned char closing; /* how many characters after it are its own, as the ] of [Q] is */
} Token;

/* Any part of a text can be treated as one token. */
static inline Token token_span(const char *text, int length)
{
    return (Token){text, length, TOKEN_MARKS, 0};
}

static inline const char *token_rest(Token token)
{
    return token.text + token.length + token.closing;
}

/* From here to the end of the line. */
Token token_line(const char *text);

/* In braces, 1:10 is an entry of a dict. Elsewhere it is a time of day. */
Token token_after(Token before, bool is_in_braces);

/* Whatever the case. */
bool token_is(Token token, const char *text);

/* How many of its characters are in the set. */
int token_count(Token token, const char *set);

bool token_has_only(Token token, const char *set);

/* A huge number is cut to one that is off any board. */
int token_number(Token token);

#endif
