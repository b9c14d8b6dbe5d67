#include "check/token.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool token_is(Token token, const char *text)
{
    return strncasecmp(token.text, text, (size_t)token.length) == 0 && text[token.length] == '\0';
}

int token_count(Token token, const char *set)
{
    int count = 0;

    for (int i = 0; i < token.length; i++)
        count += strchr(set, token.text[i]) != NULL;
    return count;
}

bool token_has_only(Token token, const char *set)
{
    return token.length > 0 && token_count(token, set) == token.length;
}

int token_number(Token token)
{
    enum { HUGE_NUMBER = 999999999 };
    long long number = strtoll(token.text, NULL, 10);

    return number > -HUGE_NUMBER && number < HUGE_NUMBER ? (int)number : HUGE_NUMBER;
}

static bool is_number(Token token)
{
    int sign = token.text[0] == '-', digits = (int)strspn(token.text + sign, DIGITS);
    Token rest = {token.text + sign + digits, token.length - sign - digits, TOKEN_MARKS};

    return digits > 0 && (rest.length == 0 || token_is(rest, ".") || token_is(rest, ".0"));
}

static bool is_word(Token token)
{
    int letters = 0;

    for (int i = 0; i < token.length; i++)
        letters += isalpha(token.text[i]) != 0;
    bool is_queens_square = token.text[0] == 'Q' && letters == 2 && token_count(token, DIGITS) > 0;
    bool is_truth = token_is(token, "true") || token_is(token, "false");
    return letters > 1 && letters > token_count(token, "QqXxOo") && !is_queens_square && !is_truth;
}

Token token_of(const char *text, int length)
{
    Token token = {text, length, TOKEN_MARKS};

    if (length == 0)
        return token;
    if (is_number(token))
        token.kind = TOKEN_NUMBER;
    else if (is_word(token))
        token.kind = TOKEN_WORD;
    else if (length <= 2 && strchr(":=>", text[length - 1]) != NULL)
        token.kind = TOKEN_COLON;
    return token;
}
