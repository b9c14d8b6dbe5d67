/* 2413: the row in each column, with nothing between them. */
#include "check/notation.h"

/* Alone, or after `Solution 1:`. After `Total:` it is a count. */
static Token digits_of(const Phrase *phrase)
{
    Token last = phrase->tokens[phrase->count - 1];
    bool has_index = phrase->label >= 2 && phrase->tokens[phrase->label - 1].kind == TOKEN_COLON &&
                     token_count(phrase->tokens[phrase->label - 2], DIGITS) > 0;

    if (phrase_numbers(phrase) == 1 && token_has_only(last, DIGITS) &&
        (phrase->label == 0 || has_index))
        return last;
    return (Token){"", 0, TOKEN_MARKS};
}

/* The whole answer for N=1 is 1, or [0]. */
static bool is_board_of_one(const Phrase *phrase, Token digits)
{
    bool is_last = phrase_next(phrase)->line == 0 && phrase->label == 0;

    return is_last && (token_is(digits, "1") || (token_is(digits, "0") && phrase->bracket != 0));
}

static bool read(const Phrase *first, Findings *findings)
{
    Token digits = digits_of(first);

    if (!is_board_of_one(first, digits) && (digits.length < 4 || token_has_only(digits, "01")))
        return false;
    for (int i = 0; i < digits.length; i++) {
        findings_add(findings, digits.text[i] - '0', i);
        findings->needs_support |= digits.text[i] - '0' > digits.length;
        findings->needs_support |= token_count(digits, (char[]){digits.text[i], '\0'}) > 1;
        if (i == 9) /* no such board has more than ten queens */
            return digits.length == 10;
    }
    return true;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    Token last = phrase->tokens[phrase->count - 1];
    int digits = token_count(last, DIGITS), in_all = 0;

    for (int i = 0; i < phrase->count; i++)
        in_all += token_count(phrase->tokens[i], DIGITS);
    if (setting.is_in_use && token_count(last, ".") == 0 && in_all == setting.size)
        return digits < last.length || phrase->tokens[0].kind == TOKEN_NUMBER;
    return setting.size >= 4 && digits_of(phrase).length == setting.size;
}

const Notation digits_notation = {
    .name = "digits",
    .description = "one digit for the row in each column",
    .may_count_from_zero = true,
    .has_only_rows = true,
    .read = read,
    .resembles = resembles,
};
