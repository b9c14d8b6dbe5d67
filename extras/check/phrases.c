#include "check/phrases.h"

#include "cli/report.h"
#include "util/array.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define GAPS " \t,;|"
#define BREAKS "()[]{}\"'\n"

struct Splitter {
    const Text *text;
    const char *at;
    Phrase *last;  /* that is finished */
    Phrase open;   /* the one being filled */
    Token *tokens; /* of that one */
    size_t capacity;
    int line;
    Token whole_line;
    const char *wrapped_until; /* line breaks before here are inside a bracketed list */
    bool line_is_blank, after_closer, after_comma, is_bracket_empty;
};

int tokens_of_kind(const Token *tokens, int count, TokenKind kind)
{
    int found = 0;

    for (int i = 0; i < count; i++)
        found += tokens[i].kind == kind;
    return found;
}

int phrase_numbers(const Phrase *phrase)
{
    int count = phrase->count - phrase->label;

    if (count == 0 || tokens_of_kind(phrase->tokens + phrase->label, count, TOKEN_NUMBER) < count)
        return 0;
    return count;
}

Token phrase_label(const Phrase *phrase)
{
    const char *start = phrase->tokens[0].text;
    Token last = phrase->label > 0 ? phrase->tokens[phrase->label - 1] : token_of(start, 0);

    return (Token){start, (int)(last.text + last.length - start), TOKEN_MARKS};
}

static void keep(Splitter *self, Phrase phrase)
{
    Phrase *kept = report_if_null(malloc(sizeof phrase));

    phrase.tokens =
        report_if_null(realloc(self->tokens, (size_t)(phrase.count + 1) * sizeof(Token)));
    self->tokens = NULL;
    self->capacity = 0;
    phrase.number = self->last->number + 1;
    phrase.starts_line = phrase.line != self->last->line;
    phrase.text = self->text;
    phrase.splitter = self;
    *kept = phrase;
    self->last = self->last->following = kept;
}

/* `3.`, `#3`, or a 3 with a tab that the other numbers do not have. */
static bool starts_with_index(const Phrase *phrase)
{
    Token first = phrase->tokens[0], second = phrase->tokens[1];
    const char *end = first.text + first.length, *next_end = second.text + second.length;
    bool is_set_apart =
        (end[-1] == '.' && next_end[-1] != '.') || (*end == '\t' && *next_end != '\t');

    if (first.kind == TOKEN_NUMBER)
        return is_set_apart && second.kind == TOKEN_NUMBER && phrase->count > 3;
    return first.text[0] == '#' && first.length > 1 && isdigit(first.text[1]);
}

static void end_phrase(Splitter *self)
{
    Phrase *open = &self->open;

    if (open->count == 0)
        return;
    if (open->label == 0 && open->count > 1 && starts_with_index(open))
        open->label = 1;
    keep(self, *open);
    *open = (Phrase){0};
}

static void add_token(Splitter *self, Token token)
{
    static const char *const joints[] = {"is", "are", "at"};
    Phrase *open = &self->open;

    if (open->count == 0) {
        open->line = self->line;
        open->whole_line = self->whole_line;
        open->indent = self->line_is_blank ? (int)(token.text - self->whole_line.text) : 0;
        open->after_comma = self->after_comma;
    }
    open->tokens = self->tokens =
        array_make_room(self->tokens, (size_t)open->count, &self->capacity, sizeof token);
    self->tokens[open->count++] = token;
    self->after_comma = self->is_bracket_empty = false;
    if (token.kind != TOKEN_WORD && (token.kind != TOKEN_COLON || open->bracket == '{'))
        return;
    open->label = open->count;
    open->is_label_bare = token.kind == TOKEN_WORD && token.text[token.length - 1] != '?';
    for (size_t i = 0; i < sizeof joints / sizeof *joints; i++)
        open->is_label_bare &= !token_is(token, joints[i]);
}

static bool is_tight_row(Token token)
{
    return token.length >= 4 && token_has_only(token, ".Q");
}

/* A colon is a token by itself, except in a time of day. A rule of = is one token. */
static int token_length(const Splitter *self, const char *at)
{
    int sign = (int)strspn(at, "-=>:"), length = 0;

    if (sign > 0 && sign <= 2 && at[sign - 1] != '-' && at[sign] != '+')
        return sign;
    for (; at[length] != '\0' && strchr(GAPS BREAKS, at[length]) == NULL; length++) {
        bool is_time = length > 0 && isdigit(at[length - 1]) && isdigit(at[length + 1]) &&
                       at[length] == ':' && self->open.bracket != '{';
        bool ends_label = length > 0 && (isalnum(at[length - 1]) || at[length - 1] == '.');
        if (ends_label && !is_time &&
            (strchr(":=>", at[length]) || strncmp(at + length, "->", 2) == 0))
            break;
    }
    return length;
}

static const char *read_token(Splitter *self, const char *at)
{
    Token token = token_of(at, token_length(self, at));
    const char *end = at + token.length;
    bool is_hyphened = isdigit(*at) && strspn(at, DIGITS) < 4 && token_count(token, "-") >= 3 &&
                       token_has_only(token, DIGITS "-") && isdigit(end[-1]);

    if (is_tight_row(token) && self->open.count > 0 &&
        is_tight_row(self->tokens[self->open.count - 1]))
        end_phrase(self);
    for (; is_hyphened && at < end; at += strspn(at, DIGITS) + 1)
        add_token(self, token_of(at, (int)strspn(at, DIGITS)));
    if (!is_hyphened)
        add_token(self, token);
    return end;
}

/* The length of what is inside [Q], 'Q' or "12", which are tokens and not phrases; or else 0.
 * So is [0], but only beside another: alone, it is a list. */
static int wrapped_length(const Splitter *self, const char *at)
{
    int digits = (int)strspn(at + 1, DIGITS), length = *at == '[' || digits == 0 ? 1 : digits;

    if (strchr("['\"", *at) == NULL || at[1] < ' ' || strchr(",[]", at[1]) != NULL)
        return 0;
    if (*at != '[')
        return at[length + 1] == *at ? length : 0;
    bool has_company = at[2] == ']' && (at[3 + (at[3] == ' ')] == '[' || self->open.count > 0);
    return at[2] == ']' && (digits == 0 || has_company);
}

static void open_bracket(Splitter *self, const char *at)
{
    Phrase *open = &self->open;
    const char *end = at + 1 + strspn(at + 1, *at == '{' ? DIGITS "-, \n:\"" : DIGITS "-, \n");
    int data = open->count - open->label;

    if (data > 1 || data > phrase_numbers(open))
        end_phrase(self);
    open->label = open->count;
    open->bracket = *at;
    self->is_bracket_empty = true;
    if (open->count == 0 && strchr("[{(", *at) != NULL && at[1 + strspn(at + 1, " \t\n")] == '\0')
        add_token(self, token_of(at, 1)); /* the file ends as a board begins */
    open->is_label_bare = open->has_comma = false;
    open->is_unclosed = strchr("\"'", *at) == NULL;
    if (open->is_unclosed && *end != '\0' && strchr(")]}", *end) != NULL)
        self->wrapped_until = end;
}

static void close_bracket(Splitter *self, const char *at)
{
    Phrase *open = &self->open;
    bool is_empty = open->is_unclosed && self->is_bracket_empty;

    if (open->bracket == 0 && open->count == 1 && phrase_numbers(open) == 1) { /* an index: 3) */
        open->label = 1;
        return;
    }
    if (is_empty && *at != ')')
        add_token(self, token_of(at, 1));
    open->is_unclosed = false;
    end_phrase(self);
    open->bracket = 0;
    open->after_group |= self->after_closer;
}

static void begin_line(Splitter *self, const char *at)
{
    self->line++;
    self->whole_line = (Token){at, (int)strcspn(at, "\n"), TOKEN_MARKS};
}

static void end_line(Splitter *self, const char *at)
{
    if (at >= self->wrapped_until) {
        end_phrase(self);
        self->open = (Phrase){.after_blank = self->open.after_blank || self->line_is_blank,
                              .after_group = self->open.after_group};
    }
    begin_line(self, at + 1);
}

static void note_gap(Splitter *self, const char *at)
{
    size_t blank = *at == '|' || *at == ',' ? strspn(at + 1, " \t") : 0;

    self->open.has_bars |= *at == '|';
    self->open.has_comma |= *at == ',' || *at == ';';
    if (*at == '|' && blank > 0 && at[blank + 1] == '|')
        add_token(self, token_of(at + 1, 0));
    self->after_comma |= *at == ',' && at[blank + 1] == '\n' && self->open.count == 0;
}

static const char *read_next(Splitter *self, const char *at)
{
    int wrapped = wrapped_length(self, at);
    bool is_quote = *at == '"' || *at == '\'';

    if (wrapped > 0) {
        add_token(self, token_of(at + 1, at[1] == ' ' ? 0 : wrapped));
        return at + wrapped + 2;
    }
    if (*at == '\n')
        end_line(self, at);
    else if (strchr(GAPS, *at) != NULL)
        note_gap(self, at);
    else if (strchr(")]}", *at) != NULL || (is_quote && self->open.bracket == *at))
        close_bracket(self, at);
    else if (strchr(BREAKS, *at) != NULL)
        open_bracket(self, at);
    else
        return read_token(self, at);
    return at + 1;
}

static void split_more(Splitter *self)
{
    char first = *self->at;
    bool is_space = first == ' ' || first == '\t';

    if (first == '\0') {
        end_phrase(self);
        keep(self, (Phrase){0});
        return;
    }
    self->at = read_next(self, self->at);
    self->line_is_blank = first == '\n' || (self->line_is_blank && is_space);
    self->after_closer =
        strchr(")]}", first) || (self->after_closer && (is_space || first == '\n'));
}

const Phrase *phrase_next(const Phrase *phrase)
{
    if (phrase->line == 0)
        return phrase;
    while (phrase->following == NULL)
        split_more(phrase->splitter);
    return phrase->following;
}

const Phrase *phrases_begin(const Text *text)
{
    Splitter *self = report_if_null(malloc(sizeof *self));
    Phrase *start = report_if_null(malloc(sizeof *start));

    *start = (Phrase){.line = -1, .splitter = self};
    *self =
        (Splitter){text, text->plain, start, .wrapped_until = text->plain, .line_is_blank = true};
    begin_line(self, text->plain);
    return phrase_leave(start);
}

const Phrase *phrase_leave(const Phrase *phrase)
{
    const Phrase *next = phrase->line != 0 ? phrase_next(phrase) : NULL;

    if (next == NULL)
        free(phrase->splitter);
    free((void *)phrase->tokens);
    free((void *)phrase);
    return next;
}
