/* (2, 1) (4, 2), or a pair on each line: `2 1`, `column 1 row 2`, `y[1] = 2`. */
#include "check/notation.h"
#include "check/wording.h"

#include <string.h>

enum { ROW, COLUMN, QUEEN, UNNAMED };

/* What the words so far call the next number. */
static int name_after(Token token, int name)
{
    if (token.kind != TOKEN_WORD)
        return token.kind == TOKEN_COLON || token_is(token, "#") ? name : UNNAMED;
    if (token_is(token, "row"))
        return ROW;
    if (token_is(token, "column") || token_is(token, "col"))
        return COLUMN;
    return token_is(token, "queen") ? QUEEN : UNNAMED;
}

/* Names pick a square out of a line that has other numbers too, or several squares. */
static bool read_named(const Phrase *phrase, Findings *findings)
{
    int numbers[UNNAMED + 1] = {0}, times[UNNAMED + 1] = {0}, pairs = 0, name = UNNAMED;

    for (EACH_TOKEN(token, phrase)) {
        if (token.kind == TOKEN_NUMBER) {
            numbers[name] = token_number(token);
            times[name]++;
        }
        name = name_after(token, name);
        if (times[ROW] == 1 && times[COLUMN] == 1) {
            findings_add(findings, numbers[ROW], numbers[COLUMN]);
            times[ROW] = times[COLUMN] = 0;
            pairs++;
        }
    }
    int halves = times[ROW] + times[COLUMN];
    if (pairs > 0 || halves != 1 || times[QUEEN] != 1)
        return pairs > 0 && halves == 0;
    findings_add(findings, numbers[times[ROW] ? ROW : QUEEN], numbers[times[ROW] ? QUEEN : COLUMN]);
    return true;
}

static bool read_queens(const Phrase *first, const Phrase *phrase, Findings *findings)
{
    (void)first;
    if (findings->is_forced && phrase_numbers(phrase) == 3) { /* the first numbers the queen */
        Token row = phrase_token_after(phrase, phrase_data(phrase));
        findings_add(findings, token_number(row), token_number(phrase->last));
        return true;
    }
    if (phrase_numbers(phrase) != 2 || phrase->is_label_bare)
        return phrase->words > 0 && read_named(phrase, findings);
    if (phrase_has_thousands(phrase, phrase->last) && phrase->bracket == 0)
        return false;
    findings_add(findings, token_number(phrase_data(phrase)), token_number(phrase->last));
    return true;
}

/* The row comes first, unless a name says that it does not. */
static bool starts_with_column(const Phrase *phrase)
{
    int name = UNNAMED, place = ROW;

    for (EACH_TOKEN(token, phrase)) {
        if (token.kind == TOKEN_NUMBER && name <= COLUMN)
            return name != place;
        place = token.kind == TOKEN_NUMBER ? COLUMN : place;
        name = name_after(token, name);
    }
    return false;
}

/* Two numbers, with the same words round them on every line. The first may follow a prompt. */
static bool read_worded(const Phrase *first, const Phrase *phrase, Findings *findings)
{
    Token line = phrase->whole_line;
    int numbers[2];

    if (!phrase->starts_line)
        return phrase != first;
    if (phrase == first && !wording_is_same(line, findings->wording))
        line = wording_after_prompt(line);
    if (wording_numbers(line, numbers) != 2 || !wording_is_same(line, findings->wording))
        return false;
    findings_add(findings, numbers[0], numbers[1]);
    return true;
}

/* A table of counts or times is no board. */
static bool could_be_a_board(const Spot *queens, int count)
{
    for (const Spot *queen = queens; queen < queens + count; queen++) {
        if (queen->row > count + 1 || queen->column > count + 1)
            return false;
    }
    return true;
}

/* The line below the first gives the wording, since no prompt stands on that. */
static bool gather_worded(const Phrase *first, Findings *findings)
{
    const char *end = token_rest(first->whole_line);

    if (!first->starts_line)
        return false;
    findings->wording = token_line(end + strspn(end, " \t\n"));
    if (!notation_gather(first, findings, read_worded) || findings->count < 4)
        return false;
    if (starts_with_column(first)) {
        for (int i = 0; i < findings_kept(findings); i++)
            findings->queens[i] = (Spot){findings->queens[i].column, findings->queens[i].row};
    }
    return true;
}

static bool read(const Phrase *first, Findings *findings)
{
    Phrase second = findings->next;
    bool has_a_queen = notation_gather(first, findings, read_queens);

    if (has_a_queen && findings->count > 1)
        return true;
    findings->count = 0;
    findings->next = second;
    if (gather_worded(first, findings))
        return could_be_a_board(findings->queens, findings_kept(findings));
    findings->count = findings->wording.length = 0;
    findings->next = second;
    return has_a_queen && notation_gather(first, findings, read_queens);
}

/* A sentence may name one square, unless the boards are written in just that way. */
static bool resembles(const Phrase *phrase, Setting setting)
{
    int named = 0, name = UNNAMED;

    for (EACH_TOKEN(token, phrase)) {
        named += token.kind == TOKEN_NUMBER && name <= COLUMN;
        name = name_after(token, name);
    }
    if (named > 0)
        return setting.is_in_use || phrase->words <= named + 1;
    if (phrase_numbers(phrase) != 2 || phrase_has_thousands(phrase, phrase->last))
        return false;
    return phrase->words == 0 ||
           (!phrase->is_label_bare && (setting.is_in_use || phrase->label_numbers > 0));
}

const Notation pairs_notation = {
    .name = "pairs",
    .description = "(row, column) pairs",
    .may_count_from_zero = true,
    .read = read,
    .resembles = resembles,
};
