#include "check/token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool token_is(Token token, const char *text)
{
    bool may_be = (token.text[0] | ' ') == (text[0] | ' '); /* which is quicker to rule out */

    return may_be && strncasecmp(token.text, text, (size_t)token.length) == 0 &&
           text[token.length] == '\0';
}

/* As strchr, which costs more to call than a short set does to look through. */
static bool is_among(char character, const char *set)
{
    while (*set != '\0' && *set != character)
        set++;
    return *set != '\0';
}

int token_count(Token token, const char *set)
{
    int count = 0;

    for (int i = 0; i < token.length; i++)
        count += is_among(token.text[i], set);
    return count;
}

bool token_has_only(Token token, const char *set)
{
    int count = 0;

    while (count < token.length && is_among(token.text[count], set))
        count++;
    return count > 0 && count == token.length;
}

int token_number(Token token)
{
    enum { HUGE_NUMBER = 999999999 };
    long long number = strtoll(token.text, NULL, 10);

    return number > -HUGE_NUMBER && number < HUGE_NUMBER ? (int)number : HUGE_NUMBER;
}

Token token_line(const char *text)
{
    return token_span(text, (int)strcspn(text, "\n"));
}

static int digits_at(const char *text)
{
    int count = 0;

    while (isdigit(text[count]))
        count++;
    return count;
}

static bool is_number(Token token)
{
    int sign = token.text[0] == '-', digits = digits_at(token.text + sign);
    Token tail = token_span(token.text + sign + digits, token.length - sign - digits);

    return digits > 0 && (tail.length == 0 || token_is(tail, ".") || token_is(tail, ".0"));
}

static bool is_word(Token token)
{
    int letters = 0;

    for (int i = 0; i < token.length; i++)
        letters += isalpha(token.text[i]) != 0;
    if (letters <= 1)
        return token_is(token, "n?"); /* a prompt for the size */
    if (token_is(token, "true") || token_is(token, "false"))
        return false;
    bool is_queens_square = token.text[0] == 'Q' && letters == 2 && token_count(token, DIGITS) > 0;
    return letters > token_count(token, "QqXxOo") && !is_queens_square;
}

static Token classified(const char *text, int length)
{
    Token token = token_span(text, length);

    if (is_number(token))
        token.kind = TOKEN_NUMBER;
    else if (is_word(token))
        token.kind = TOKEN_WORD;
    else if (length > 0 && length <= 2 && is_among(text[length - 1], ":=>"))
        token.kind = TOKEN_COLON;
    return token;
}

static bool is_break(char character)
{
    static const bool breaks[128] = {
        [','] = 1, [';'] = 1, ['|'] = 1, ['\n'] = 1, ['"'] = 1, ['\''] = 1,
        ['('] = 1, [')'] = 1, ['['] = 1, [']'] = 1,  ['{'] = 1, ['}'] = 1};

    return breaks[(int)character];
}

/* The length of what is inside [Q], 'Q' or "12", which are tokens and not phrases; or else 0.
 * So is [0], but only beside another token: alone, it is a list. */
static int wrapped_length(const char *at, Token before)
{
    if (strchr("['\"", *at) == NULL || at[1] < ' ' || strchr(",[]", at[1]) != NULL)
        return 0;
    int digits = digits_at(at + 1), length = digits > 0 ? digits : 1;
    if (*at != '[')
        return at[length + 1] == *at ? length : 0;
    if (at[2] != ']')
        return 0;
    return digits == 0 || before.kind != TOKEN_BREAK || at[3 + (at[3] == ' ')] == '[';
}

/* A colon is a token by itself, except in a time of day. A rule of = is one token. */
static int plain_length(const char *at, bool is_in_braces)
{
    int sign = is_among(*at, "-=>:") ? (int)strspn(at, "-=>:") : 0, length = 1;

    if (sign > 0 && sign <= 2 && at[sign - 1] != '-' && at[sign] != '+')
        return sign;
    for (; at[length] > ' ' && !is_break(at[length]); length++) {
        const char *next = at + length;
        bool is_time = *next == ':' && isdigit(next[-1]) && isdigit(next[1]) && !is_in_braces;
        bool is_colon = is_among(*next, ":=>") || (next[0] == '-' && next[1] == '>');
        if (is_colon && !is_time && (isalnum(next[-1]) || next[-1] == '.'))
            break;
    }
    return length;
}

/* 2-4-1-3 is four numbers, but a date is not. */
static bool is_hyphened(Token token)
{
    int digits = digits_at(token.text);

    return digits > 0 && digits < 4 && token.text[digits] == '-' &&
           isdigit(token_rest(token)[-1]) && token_count(token, "-") >= 3 &&
           token_has_only(token, DIGITS "-");
}

Token token_after(Token before, bool is_in_braces)
{
    const char *at = token_rest(before);

    if (before.kind == TOKEN_NUMBER && at[0] == '-' && isdigit(at[1]))
        return classified(at + 1, digits_at(at + 1));
    while (*at == ' ' || *at == '\t')
        at++;
    if (*at == '\0')
        return (Token){at, 0, TOKEN_END, 0};
    if (*at == '|' && at > token_rest(before) && before.text[0] == '|')
        return token_span(at, 0);
    if (is_break(*at)) {
        int length = wrapped_length(at, before);
        if (length == 0)
            return (Token){at, 1, TOKEN_BREAK, 0};
        Token token = classified(at + 1, at[1] == ' ' ? 0 : length);
        token.closing = at[1] == ' ' ? 2 : 1;
        return token;
    }
    int length = plain_length(at, is_in_braces);
    length = is_hyphened(token_span(at, length)) ? digits_at(at) : length;
    return classified(at, length);
}
