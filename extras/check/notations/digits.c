/* 2413: the row in each column, with nothing between them. */
#include "check/notation.h"

static bool has_index(const Phrase *phrase)
{
    for (EACH_TOKEN(token, phrase)) {
        if (phrase_token_after(phrase, token).text == phrase->label_end.text)
            return phrase->label_end.kind == TOKEN_COLON && token_count(token, DIGITS) > 0;
    }
    return false;
}

/* Alone, or after `Solution 1:`. After `Total:` it is a count. */
static Token digits_of(const Phrase *phrase)
{
    bool is_one_number = phrase_numbers(phrase) == 1 && token_has_only(phrase->last, DIGITS);

    return is_one_number && (phrase->label == 0 || has_index(phrase)) ? phrase->last
                                                                      : token_span("", 0);
}

/* The whole answer for N=1 is 1, or [0]. */
static bool is_board_of_one(const Phrase *phrase, Token digits, const Phrase *next)
{
    bool is_last = next->line == 0 && phrase->label == 0;

    return is_last && (token_is(digits, "1") || (token_is(digits, "0") && phrase->bracket != 0));
}

static bool read(const Phrase *first, Findings *findings)
{
    Token digits = digits_of(first);
    bool has_a_boards_length = digits.length >= 4 && digits.length <= 10;

    if (!is_board_of_one(first, digits, &findings->next) &&
        (!has_a_boards_length || token_has_only(digits, "01")))
        return false;
    for (int i = 0; i < digits.length; i++) {
        findings_add(findings, digits.text[i] - '0', i);
        findings->needs_support |= digits.text[i] - '0' > digits.length;
        findings->needs_support |= token_count(digits, (char[]){digits.text[i], '\0'}) > 1;
    }
    return true;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    Token last = phrase->last;
    int digits = token_count(last, DIGITS), in_all = 0;

    for (EACH_TOKEN(token, phrase))
        in_all += token_count(token, DIGITS);
    if (setting.is_in_use && token_count(last, ".") == 0 && in_all == setting.size)
        return digits < last.length || phrase->first.kind == TOKEN_NUMBER;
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
