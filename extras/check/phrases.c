#include "check/phrases.h"

#include <ctype.h>
#include <string.h>

typedef struct Splitter {
    Phrase *phrase;
    const char *wrapped_until; /* line breaks before here are inside a bracketed list */
    bool after_closer, is_bracket_empty, is_finished;
} Splitter;

Token phrase_token_after(const Phrase *self, Token token)
{
    while (token_rest(token) < token_rest(self->last)) {
        token = token_after(token, self->bracket == '{');
        if (token_rest(token) >= token_rest(self->last))
            return self->last;
        if (token.kind != TOKEN_BREAK)
            return token;
    }
    return (Token){token_rest(token), 0, TOKEN_END, 0};
}

Token phrase_data(const Phrase *self)
{
    return self->label > 0 ? phrase_token_after(self, self->label_end) : self->first;
}

Token phrase_label(const Phrase *self)
{
    return token_span(self->first.text,
                      self->label > 0 ? (int)(token_rest(self->label_end) - self->first.text) : 0);
}

int phrase_numbers(const Phrase *self)
{
    int data = self->count - self->label;

    return self->numbers - self->label_numbers == data ? data : 0;
}

bool phrase_has_thousands(const Phrase *self, Token token)
{
    return token.length == 3 && token.text > token_rest(self->first) && token.text[-1] == ',' &&
           isdigit(token.text[-2]);
}

Quote phrase_quote(const Phrase *self)
{
    int length = (int)(self->last.text + self->last.length - self->first.text);

    return text_quote(self->text, token_span(self->first.text, length));
}

static void end_label(Phrase *self)
{
    self->label = self->count;
    self->label_end = self->last;
    self->label_numbers = self->numbers;
}

static void add_token(Phrase *self, Token token)
{
    if (self->count++ == 0) {
        self->first = token;
        self->line = self->end.line;
        self->whole_line = self->end.whole_line;
    }
    self->last = token;
    self->numbers += token.kind == TOKEN_NUMBER;
    self->words += token.kind == TOKEN_WORD;
    if (token.kind == TOKEN_WORD || (token.kind == TOKEN_COLON && self->bracket != '{')) {
        end_label(self);
        self->is_label_bare = token.kind == TOKEN_WORD && token.text[token.length - 1] != '?' &&
                              !token_is(token, "is") && !token_is(token, "are") &&
                              !token_is(token, "at");
    }
}

static void open_bracket(Splitter *self, Token bracket)
{
    Phrase *phrase = self->phrase;
    const char *rest = token_rest(bracket);

    end_label(phrase);
    phrase->bracket = bracket.text[0];
    phrase->is_label_bare = phrase->has_comma = false;
    phrase->is_unclosed = self->is_bracket_empty = token_has_only(bracket, "([{");
    if (!phrase->is_unclosed)
        return;
    if (phrase->count == 0 && rest[strspn(rest, " \t\n")] == '\0')
        add_token(phrase, token_span(bracket.text, 1)); /* the file ends as a board begins */
    rest += strspn(rest, phrase->bracket == '{' ? DIGITS "-, \n:\"" : DIGITS "-, \n");
    if (token_has_only(token_span(rest, *rest != '\0'), ")]}"))
        self->wrapped_until = rest;
}

static void close_bracket(Splitter *self, Token bracket)
{
    Phrase *phrase = self->phrase;

    if (phrase->bracket == 0 && phrase_numbers(phrase) == 1) { /* an index: 3) */
        end_label(phrase);
        phrase->is_label_bare = false;
        return;
    }
    if (phrase->is_unclosed && self->is_bracket_empty && bracket.text[0] != ')')
        add_token(phrase, token_span(bracket.text, 1));
    phrase->is_unclosed = false;
    self->is_finished = phrase->count > 0;
    if (!self->is_finished) {
        phrase->bracket = 0;
        phrase->after_group |= self->after_closer;
    }
}

static void begin_line(Splitter *self, Token newline)
{
    Phrase *phrase = self->phrase;

    if (newline.text >= self->wrapped_until) {
        phrase->after_blank |= phrase->end.token.text[0] == '\n';
        phrase->bracket = 0;
        phrase->is_unclosed = phrase->has_bars = phrase->has_comma = false;
    }
    phrase->end.line++;
    phrase->end.whole_line = token_line(token_rest(newline));
}

static bool is_closer(const Phrase *phrase, char mark)
{
    bool is_quote = mark == '"' || mark == '\'';

    return is_quote ? phrase->bracket == mark : mark == ')' || mark == ']' || mark == '}';
}

static bool is_tight_row(Token token)
{
    return token.length >= 4 && token_has_only(token, ".Q");
}

/* Does this token belong to the next phrase? */
static bool starts_another(const Splitter *self, Token token)
{
    const Phrase *phrase = self->phrase;
    int data = phrase->count - phrase->label;

    if (token.kind != TOKEN_BREAK)
        return is_tight_row(token) && is_tight_row(phrase->last);
    if (token.text[0] == '\n')
        return token.text >= self->wrapped_until;
    bool is_opener = token_has_only(token, "([{\"'") && !is_closer(phrase, token.text[0]);
    return is_opener && (data > 1 || data > phrase_numbers(phrase));
}

static void take(Splitter *self, Token token)
{
    Phrase *phrase = self->phrase;
    char mark = token.text[0];

    if (token.kind != TOKEN_BREAK) {
        add_token(phrase, token);
        self->is_bracket_empty = false;
    } else if (mark == '\n') {
        begin_line(self, token);
    } else if (mark == '|') {
        phrase->has_bars = true;
    } else if (mark == ',' || mark == ';') {
        phrase->has_comma = true;
        phrase->after_comma |=
            phrase->count == 0 && token_rest(token)[strspn(token_rest(token), " \t")] == '\n';
    } else if (is_closer(phrase, mark)) {
        close_bracket(self, token);
    } else {
        open_bracket(self, token);
    }
    if (mark != '\n')
        self->after_closer = token.kind == TOKEN_BREAK && token_has_only(token, ")]}");
    phrase->end.token = token;
}

/* `3.`, `#3`, or a 3 with a tab that the other numbers do not have. A prompt may come first. */
static bool starts_with_index(const Phrase *self)
{
    Token first = phrase_data(self);

    if (self->count - self->label < 2 || (self->label > 0 && self->bracket != 0))
        return false;
    if (first.kind != TOKEN_NUMBER)
        return first.text[0] == '#' && first.length > 1 && isdigit(first.text[1]);
    Token second = phrase_token_after(self, first);
    bool is_set_apart = (token_rest(first)[-1] == '.' && token_rest(second)[-1] != '.') ||
                        (token_rest(first)[0] == '\t' && token_rest(second)[0] != '\t');
    return is_set_apart && second.kind == TOKEN_NUMBER && self->count - self->label > 2;
}

Phrase phrase_next(const Phrase *before)
{
    Phrase phrase = {before->text, .number = before->number + 1, .end = before->end};
    Splitter splitter = {&phrase, before->text->plain,
                         .after_closer = token_has_only(phrase.end.token, ")]}")};

    while (!splitter.is_finished) {
        Token token = token_after(phrase.end.token, phrase.bracket == '{');
        if (token.kind == TOKEN_END || (phrase.count > 0 && starts_another(&splitter, token)))
            break;
        take(&splitter, token);
    }
    if (phrase.count == 0)
        phrase.first = phrase.last = token_after(phrase.end.token, false);
    if (starts_with_index(&phrase)) {
        phrase.label_end = phrase_data(&phrase);
        phrase.label++;
        phrase.label_numbers += phrase.label_end.kind == TOKEN_NUMBER;
        phrase.is_label_bare = false;
    }
    phrase.starts_line = phrase.line != before->line;
    return phrase;
}

Phrase phrase_first(const Text *text)
{
    Place start = {{text->plain, 0, TOKEN_BREAK, 0}, 1, token_line(text->plain)};

    return phrase_next(&(Phrase){text, .end = start});
}
