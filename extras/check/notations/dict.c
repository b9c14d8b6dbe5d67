/* {1: 2, 2: 4, 3: 1, 4: 3}: from each column to its row. */
#include "check/notation.h"

static bool read(const Phrase *first, Findings *findings)
{
    if (first->bracket != '{')
        return false;
    for (Token column = phrase_data(first); column.kind != TOKEN_END;) {
        Token colon = phrase_token_after(first, column), row = phrase_token_after(first, colon);
        if (column.kind != TOKEN_NUMBER || colon.kind != TOKEN_COLON || row.kind != TOKEN_NUMBER)
            return false;
        findings_add(findings, token_number(row), token_number(column));
        column = phrase_token_after(first, row);
    }
    return findings->count > 0;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    bool could_be_inside =
        phrase->bracket == '{' || (phrase->count == 3 && (setting.is_in_use || phrase->has_comma));

    if (!could_be_inside || phrase->first.kind != TOKEN_NUMBER)
        return false;
    for (EACH_TOKEN(token, phrase)) {
        if (token.kind == TOKEN_NUMBER && phrase_token_after(phrase, token).kind == TOKEN_COLON)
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
