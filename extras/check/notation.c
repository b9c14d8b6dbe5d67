#include "check/notation.h"

#include "util/array.h"

#include <stdarg.h>
#include <string.h>

static const Notation *const notations[] = {
    &chequer_notation, &grid_notation,  &list_notation,    &digits_notation,
    &dict_notation,    &pairs_notation, &squares_notation, NULL};

_Static_assert(sizeof notations / sizeof(void *) - 1 <= MOST_GROUPS, "each has a group of boards");

const Notation *notation_at(size_t index)
{
    return notations[index];
}

void findings_add(Findings *self, int row, int column)
{
    self->queens = array_make_room(self->queens, self->count, &self->capacity, sizeof(Spot));
    self->queens[self->count++] = (Spot){row, column};
}

bool findings_doubt(Findings *self, int line, const char *format, ...)
{
    va_list arguments;

    self->doubt.line = line;
    va_start(arguments, format);
    vsnprintf(self->doubt.text, sizeof self->doubt.text, format, arguments);
    va_end(arguments);
    return false;
}

Quote phrase_quote(const Phrase *phrase)
{
    Token last = phrase->tokens[phrase->count - 1];
    const char *start = phrase->tokens[0].text;
    Quote quote;

    snprintf(quote.text, sizeof quote.text, "%.*s", (int)(last.text + last.length - start), start);
    quote.text[strcspn(quote.text, "\n")] = '\0';
    for (char *tab; (tab = strchr(quote.text, '\t')) != NULL;)
        *tab = ' ';
    return quote;
}

/* With nothing between two boards, the second shows by starting to count again. */
static bool starts_again(const Spot *queens, int count, Spot next)
{
    bool rows = count >= 4 && next.row == queens[0].row;
    bool columns = count >= 4 && next.column == queens[0].column;

    for (int i = 1; i < count && (rows || columns); i++) {
        rows &= queens[i].row == queens[0].row + i;
        columns &= queens[i].column == queens[0].column + i;
    }
    return rows || columns;
}

bool notation_gather(const Phrase *first, Findings *findings,
                     bool (*read_queens)(const Phrase *phrase, Findings *findings))
{
    size_t start = findings->count, line_start = start;
    const Phrase *phrase = first + 1;

    if (!read_queens(first, findings))
        return false;
    for (; phrase->line != 0 && !phrase->after_group; phrase++) {
        size_t before = findings->count;
        bool is_new_line = phrase->line != phrase[-1].line;
        bool line_was_a_board = is_new_line && before - line_start > 1 && !phrase[-1].ends_in_comma;
        if (line_was_a_board || (phrase->after_blank && !first[1].after_blank))
            break;
        bool goes_on =
            read_queens(phrase, findings) &&
            !(is_new_line && starts_again(findings->queens + start, (int)(before - start),
                                          findings->queens[before]));
        if (!goes_on) {
            findings->count = before;
            break;
        }
        line_start = is_new_line ? before : line_start;
    }
    findings->next = phrase;
    return true;
}
