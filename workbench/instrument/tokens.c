#include "instrument/tokens.h"

#include "base/tools/arena.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    const char *at;
    int line;
    SourceFile *file, *files;
} Reader;

/* Letters beyond ASCII come as UTF-8, or spelt as \u00f6. */
static bool is_in_word(char character)
{
    unsigned char byte = (unsigned char)character;

    return isalnum(byte) || byte == '_' || byte == '$' || byte == '\\' || byte >= 0x80;
}

static const char *past_quotes(const char *at)
{
    char quote = *at++;

    while (*at != quote && *at != '\0')
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    return *at == quote ? at + 1 : at;
}

static const char *past_number(const char *at)
{
    for (;; at++) {
        bool is_exponent_sign = (*at == '+' || *at == '-') && strchr("eEpP", at[-1]) != NULL;
        bool is_separator = *at == '\'' && is_in_word(at[1]);
        if (!is_in_word(*at) && *at != '.' && !is_exponent_sign && !is_separator)
            return at;
    }
}

static const char *past_mark(const char *at)
{
    static const char *const long_marks[] = {"<<=", ">>=", "...", "->", "++", "--", "<<", ">>",
                                             "<=",  ">=",  "==",  "!=", "&&", "||", "+=", "-=",
                                             "*=",  "/=",  "%=",  "&=", "|=", "^=", NULL};

    for (const char *const *mark = long_marks; *mark != NULL; mark++) {
        if (**mark == *at && strncmp(at, *mark, strlen(*mark)) == 0)
            return at + strlen(*mark);
    }
    return at + 1;
}

/* Only a file's first marker counts. gcc also flags a system macro's tokens, wherever they are. */
static SourceFile *file_named(Reader *reader, const char *quoted, bool is_system)
{
    for (SourceFile *file = reader->files; file != NULL; file = file->next) {
        if (strcmp(file->quoted, quoted) == 0)
            return file;
    }
    SourceFile *file = arena_take(sizeof *file);
    *file = (SourceFile){quoted, is_system, reader->files};
    return reader->files = file;
}

/* A line marker is: # 12 "file.c" 1 3, in which the flag 3 means a system header. */
static void read_directive(Reader *reader)
{
    const char *end = reader->at + strcspn(reader->at, "\n");
    char *name;
    long line = strtol(reader->at + 1, &name, 10);

    if (name > reader->at + 1 && strncmp(name, " \"", 2) == 0) {
        const char *flags = past_quotes(++name);
        bool is_system = flags < end && memchr(flags, '3', (size_t)(end - flags)) != NULL;
        reader->file = file_named(reader, arena_copy(name, (size_t)(flags - name)), is_system);
        reader->line = (int)line - 1;
    }
    reader->at = end;
}

static void read_gap(Reader *reader)
{
    while (*reader->at == '#' || isspace((unsigned char)*reader->at)) {
        if (*reader->at == '#')
            read_directive(reader);
        else if (*reader->at++ == '\n')
            reader->line++;
    }
}

static TokenKind read_spelling(Reader *reader)
{
    const char *at = reader->at, *quote = at + strspn(at, "LuU8");

    if (*at == '\0')
        return TOKEN_END;
    if (isdigit((unsigned char)at[*at == '.'])) {
        reader->at = past_number(at);
        return TOKEN_LITERAL;
    }
    if (*quote == '"' || *quote == '\'') {
        reader->at = past_quotes(quote);
        return TOKEN_LITERAL;
    }
    if (!is_in_word(*at)) {
        reader->at = past_mark(at);
        return TOKEN_MARK;
    }
    while (is_in_word(*reader->at))
        reader->at++;
    return TOKEN_WORD;
}

static Token read_token(Reader *reader)
{
    const char *gap = reader->at;

    read_gap(reader);
    const char *start = reader->at;
    Token token = {.line = reader->line,
                   .file = reader->file,
                   .gap = word_of(gap, (size_t)(start - gap))->text};
    token.kind = read_spelling(reader);
    Word *word = word_of(start, (size_t)(reader->at - start));
    token.text = word->text;
    token.word = token.kind == TOKEN_WORD ? word : NULL;
    return token;
}

/* While a bracket is open, its `mate` is the bracket round it. */
static bool match_brackets(Token *token)
{
    Token *open = NULL;

    for (; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_MARK && strchr("([{", *token->text) != NULL) {
            token->mate = open;
            open = token;
        } else if (token->kind == TOKEN_MARK && strchr(")]}", *token->text) != NULL) {
            if (open == NULL)
                return false;
            token->mate = open;
            open = open->mate;
            token->mate->mate = token;
        }
    }
    return open == NULL;
}

Token *tokens_read(const char *text)
{
    SourceFile *nowhere = arena_take(sizeof *nowhere);
    Reader reader = {text, 1, nowhere, NULL}, counter = reader;
    size_t count = 1;

    while (read_token(&counter).kind != TOKEN_END)
        count++;
    Token *tokens = arena_take((count + 1) * sizeof *tokens);
    tokens[0] = (Token){TOKEN_END, .text = "", .file = nowhere};
    for (size_t i = 1; i <= count; i++)
        tokens[i] = read_token(&reader);
    *nowhere = (SourceFile){"\"\"", false, reader.files};
    return match_brackets(tokens + 1) ? tokens + 1 : NULL;
}

const SourceFile *tokens_files(const Token *tokens)
{
    return tokens[-1].file->next;
}

bool is_spelt(const Token *token, const char *text)
{
    return *token->text == *text && strcmp(token->text, text) == 0;
}

Keyword token_keyword(const Token *token)
{
    return token->word != NULL ? token->word->keyword : KEYWORD_NONE;
}

bool tokens_mention(const Token *first, const Token *end, const char *text)
{
    while (first < end && !is_spelt(first, text))
        first++;
    return first < end;
}

const char *tokens_spell(const Token *first, const Token *end)
{
    size_t size = 1;

    for (const Token *token = first; token < end; token++)
        size += strlen(token->text) + 1;
    char *text = arena_take(size), *at = text;
    for (const Token *token = first; token < end; token++) {
        at = stpcpy(at, token->text);
        *at++ = ' ';
    }
    return text;
}
