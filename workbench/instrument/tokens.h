/* A preprocessed file as an array of tokens. Nothing is lost: each keeps the gap before it. */
#ifndef INSTRUMENT_TOKENS_H
#define INSTRUMENT_TOKENS_H

#include "instrument/words.h"

typedef struct SourceFile {
    const char *quoted; /* its path, as a C string with its quotes */
    bool is_system;
    struct SourceFile *next;
} SourceFile;

typedef enum TokenKind { TOKEN_END, TOKEN_WORD, TOKEN_LITERAL, TOKEN_MARK } TokenKind;

typedef struct Token {
    TokenKind kind;
    int line;
    const char *text;
    Word *word; /* NULL unless it is one */
    const SourceFile *file;
    struct Token *mate;          /* for a bracket, the other one */
    const char *gap;             /* spaces, line markers and pragmas */
    struct Edit *before, *after; /* see edits.h */
    const char *replacement;
} Token;

/* The array has a TOKEN_END at both ends, and the result points to the token after the first.
 * NULL if the brackets do not match. `text` must last. */
Token *tokens_read(const char *text);

/* Every file that the text came from, the latest first. */
const SourceFile *tokens_files(const Token *tokens);

bool is_spelt(const Token *token, const char *text);

Keyword token_keyword(const Token *token);

/* Is there such a token from `first` up to `end`, which is left out? */
bool tokens_mention(const Token *first, const Token *end, const char *text);

/* Those tokens on one line, as they were written. */
const char *tokens_spell(const Token *first, const Token *end);

#endif
