/* 2 4 1 3, or [1, 3, 0, 2]: the row in each column. */
#include "check/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_permutation(const Token *numbers, int count)
{
    bool *seen = report_if_null(calloc((size_t)count + 1, sizeof *seen));
    int distinct = 0;

    for (int i = 0; i < count; i++) {
        int number = token_number(numbers[i]);
        if (number >= 0 && number <= count && !seen[number]) {
            seen[number] = true;
            distinct++;
        }
    }
    free(seen);
    return distinct == count;
}

static bool is_row_of_a_matrix(const Token *numbers, int count)
{
    int zeros = 0, ones = 0;

    for (int i = 0; i < count; i++) {
        zeros += token_number(numbers[i]) == 0;
        ones += token_number(numbers[i]) == 1;
    }
    return zeros + ones == count && zeros > 0 && ones > 0;
}

/* 14,772,512 is one number. */
static bool is_thousands(const Token *numbers, int index)
{
    return index > 0 && numbers[index].length == 3 && numbers[index].text[-1] == ',' &&
           numbers[index - 1].kind == TOKEN_NUMBER;
}

static bool is_plainly_a_list(const Phrase *phrase, const Token *numbers, int count)
{
    if (is_thousands(numbers, 1) && is_thousands(numbers, count - 1) && count < 8)
        return false;
    /* In `Solution 1 2 4 1 3`, nothing says whether the 1 is the label's. */
    if (phrase->is_label_bare)
        return tokens_of_kind(phrase->tokens, phrase->label, TOKEN_NUMBER) == 0 &&
               is_permutation(numbers, count);
    return !is_row_of_a_matrix(numbers, count);
}

static bool read(const Phrase *first, Findings *findings)
{
    const Token *numbers = first->tokens + first->label;
    int count = phrase_numbers(first);

    if (count < 3 || !(findings->is_forced || is_plainly_a_list(first, numbers, count)))
        return false;
    for (int i = 0; i < count; i++)
        findings_add(findings, token_number(numbers[i]), i);
    return true;
}

/* A number, or what a program prints where it has none. */
static bool is_item(Token token)
{
    static const char *const blanks[] = {"None", "null", "nil", "NaN", "undefined", "?"};
    bool found = token.kind == TOKEN_NUMBER;

    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++)
        found |= token_is(token, blanks[i]);
    return found;
}

/* How many hyphens stand between digits, as in 2-4-?1-3. A date has a longer number in it. */
static int hyphens_in(Token token)
{
    int count = 0;

    for (const char *at = token.text; at < token.text + token.length - 1; at++) {
        if (strspn(at, DIGITS) >= 4)
            return 0;
        count += at > token.text && *at == '-' && isdigit(at[-1]) && isdigit(at[1]);
    }
    return count;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    const Token *tokens = phrase->tokens;
    int items = 0, in_a_row = 0, others = 0;
    bool is_alone = phrase->count == 1 && phrase->bracket == 0;

    (void)setting;
    for (int i = 0; i < phrase->count; i++) {
        bool counts = is_item(tokens[i]) && !is_thousands(tokens, i);
        items += counts;
        others += !is_item(tokens[i]) && !token_has_only(tokens[i], ":=>-#*");
        in_a_row = is_item(tokens[i]) ? in_a_row + counts : 0;
        if (in_a_row >= 3 || hyphens_in(tokens[i]) >= (is_alone ? 1 : 3))
            return true;
    }
    bool is_empty = token_has_only(tokens[phrase->count - 1], "]}[{(");
    bool is_cut_off = phrase_numbers(phrase) > 0 && phrase->is_unclosed;
    bool is_numbered = phrase->label == 3 && token_is(tokens[0], "solution") && items == 2 &&
                       tokens[1].kind == TOKEN_NUMBER;
    bool is_stray_item =
        phrase->label == 0 && phrase->has_comma && phrase->count == 1 && items == 1;
    return is_empty || is_cut_off || is_numbered || is_stray_item || (items >= 3 && items > others);
}

const Notation list_notation = {
    .name = "list",
    .description = "the row in each column",
    .may_count_from_zero = true,
    .has_only_rows = true,
    .read = read,
    .resembles = resembles,
};
