/* 2 4 1 3, or [1, 3, 0, 2]: the row in each column. */
#include "check/notation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_permutation(const Spot *queens, int count)
{
    bool *seen = report_if_null(calloc((size_t)count + 1, sizeof *seen));
    int distinct = 0;

    for (const Spot *queen = queens; queen < queens + count; queen++) {
        if (queen->row >= 0 && queen->row <= count && !seen[queen->row]) {
            seen[queen->row] = true;
            distinct++;
        }
    }
    free(seen);
    return distinct == count;
}

static bool is_row_of_a_matrix(const Spot *queens, int count)
{
    int zeros = 0, ones = 0;

    for (int i = 0; i < count; i++) {
        zeros += queens[i].row == 0;
        ones += queens[i].row == 1;
    }
    return zeros + ones == count && zeros > 0 && ones > 0;
}

static bool is_plainly_a_list(const Phrase *phrase, const Spot *queens, int count)
{
    if (count < 8 && phrase_has_thousands(phrase, phrase->last) &&
        phrase_has_thousands(phrase, phrase_token_after(phrase, phrase_data(phrase))))
        return false;
    /* In `Solution 1 2 4 1 3`, nothing says whether the 1 is the label's. */
    if (phrase->is_label_bare)
        return phrase->label_numbers == 0 && is_permutation(queens, count);
    return !is_row_of_a_matrix(queens, count);
}

static bool read(const Phrase *first, Findings *findings)
{
    if (phrase_numbers(first) < 3)
        return false;
    for (EACH_DATUM(number, first))
        findings_add(findings, token_number(number), (int)findings->count);
    return findings->is_forced ||
           is_plainly_a_list(first, findings->queens, findings_kept(findings));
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
    int items = 0, in_a_row = 0, others = 0;
    bool is_alone = phrase->count == 1 && phrase->bracket == 0;

    (void)setting;
    for (EACH_TOKEN(token, phrase)) {
        bool counts = is_item(token) && !phrase_has_thousands(phrase, token);
        items += counts;
        others += !is_item(token) && !token_has_only(token, ":=>-#*");
        in_a_row = is_item(token) ? in_a_row + counts : 0;
        if (in_a_row >= 3 || hyphens_in(token) >= (is_alone ? 1 : 3))
            return true;
    }
    bool is_empty = token_has_only(phrase->last, "]}[{(");
    bool is_cut_off = phrase_numbers(phrase) > 0 && phrase->is_unclosed;
    bool is_numbered = phrase->label == 3 && token_is(phrase->first, "solution") && items == 2 &&
                       phrase->label_numbers == 1 && !phrase->is_label_bare;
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
