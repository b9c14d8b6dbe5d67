/* {1: 2, 2: 4, 3: 1, 4: 3}: from each column to its row. */
#include "check/notation.h"

static bool read(const Phrase *first, Findings *findings)
{
    const Token *entry = first->tokens + first->label, *end = first->tokens + first->count;

    if (first->bracket != '{' || entry == end)
        return false;
    for (; end - entry >= 3; entry += 3) {
        if (entry[1].kind != TOKEN_COLON || tokens_of_kind(entry, 3, TOKEN_NUMBER) != 2)
            return false;
        findings_add(findings, token_number(entry[2]), token_number(entry[0]));
    }
    return entry == end;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    const Token *tokens = phrase->tokens;
    bool could_be_inside =
        phrase->bracket == '{' || (phrase->count == 3 && (setting.is_in_use || phrase->has_comma));

    for (int i = 1; i < phrase->count; i++) {
        bool is_entry = tokens[i].kind == TOKEN_COLON && tokens[i - 1].kind == TOKEN_NUMBER;
        if (is_entry && could_be_inside && tokens[0].kind == TOKEN_NUMBER)
            return true;
    }
    return false;
}

const Notation dict_notation = {
    .name = "dict",
    .description = "a dict from column to row",
    .may_count_from_zero = true,
    .read = read,
    .resembles = resembles,
};
