/* Each spelling is kept once, for all the files of a program, with what it means at present. */
#ifndef INSTRUMENT_WORDS_H
#define INSTRUMENT_WORDS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum Keyword {
    KEYWORD_NONE,
    KEYWORD_STORAGE,   /* static, typedef, inline: about the name, and no part of its type */
    KEYWORD_QUALIFIER, /* const */
    KEYWORD_BASIC,     /* int */
    KEYWORD_TAG,       /* struct */
    KEYWORD_TYPEOF,
    KEYWORD_ATTRIBUTE, /* with brackets that the pass has no need to read */
    KEYWORD_ASM,
    KEYWORD_SIZEOF,
    KEYWORD_ASSERT,
} Keyword;

typedef struct Word {
    const char *text;
    Keyword keyword;
    struct Symbol *symbol, *tag;
    int addresses_taken;                    /* of functions that have this name */
    const struct Definition *pointed_to_in; /* the latest function to have & before this name */
    struct Word *next;
} Word;

Word *word_of(const char *text, size_t length);

/* `list` has a space between its words. */
bool word_is_among(const char *text, const char *list);

#endif
