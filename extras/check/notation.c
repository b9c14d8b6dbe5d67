#include "check/notation.h"

#include "base/tools/array.h"

#include <stdarg.h>

const Notation *const notations[NOTATIONS] = {&chequer_notation, &grid_notation, &list_notation,
                                              &digits_notation,  &dict_notation, &pairs_notation,
                                              &squares_notation};

bool notation_is_wanted(int group, const Notation *only)
{
    return only == NULL || only == notations[group];
}

void findings_add(Findings *self, int row, int column)
{
    if (self->count < self->most) {
        self->queens = array_make_room(self->queens, self->count, &self->capacity, sizeof(Spot));
        self->queens[self->count] = (Spot){row, column};
    }
    self->count++;
}

int findings_kept(const Findings *self)
{
    return (int)(self->count < self->most ? self->count : self->most);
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
                     bool (*read_queens)(const Phrase *first, const Phrase *phrase,
                                         Findings *findings))
{
    Phrase *phrase = &findings->next;
    size_t line_start = 0;

    if (!read_queens(first, first, findings))
        return false;
    for (bool is_airy = phrase->after_blank; phrase->line != 0 && !phrase->after_group;
         *phrase = phrase_next(phrase)) {
        size_t before = findings->count;
        bool line_was_a_board =
            phrase->starts_line && before - line_start > 1 && !phrase->after_comma;
        if (line_was_a_board || (phrase->after_blank && !is_airy))
            break;
        bool may_start_again = phrase->starts_line && before < findings->most;
        bool goes_on = read_queens(first, phrase, findings) &&
                       !(may_start_again &&
                         starts_again(findings->queens, (int)before, findings->queens[before]));
        if (!goes_on) {
            findings->count = before;
            break;
        }
        line_start = phrase->starts_line ? before : line_start;
    }
    return true;
}
