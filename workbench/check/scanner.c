#include "check/scanner.h"

#include "check/text.h"

#include <string.h>

/* A short number or a single mark that shares its line, as in "3) ..." or "(done)." */
static bool is_label(const Scanner *self)
{
    static const char brackets[] = {CUT, OUTER, ' ', ',', '\0'};

    if (!(self->kind == PIECE_NUMBER && self->values.count < 4) &&
        !(self->kind == PIECE_ROW && self->values.count == 1))
        return false;
    char next = self->end[strspn(self->end, brackets)];
    return self->line_has_data || self->line_has_prose || (next != '\n' && next != '\0');
}

bool scanner_advance(Scanner *self)
{
    static const char ends[] = {'\n', CUT, OUTER, '\0'};

    self->after_group = self->continues = false;
    while (*self->next != '\0') {
        const char *start = self->next, *end = start + strcspn(start, ends);
        bool starts_line = self->end == NULL || *self->end == '\n',
             ends_line = *end == '\n' || !*end;

        self->after_group |= self->end != NULL && *self->end == OUTER;
        self->line_has_data &= !starts_line;
        self->line_has_prose &= !starts_line;
        self->start = start;
        self->end = end;
        self->line = self->next_line;
        self->next = end + (*end != '\0');
        for (const char *at = start; at < self->next; at++)
            self->next_line += *at == '\n' || *at == WRAPPED;

        self->kind = piece_read(start, end, self->width, &self->values);
        if (self->kind > PIECE_PROSE && !is_label(self))
            return self->line_has_data = true;

        self->line_has_prose |= self->kind != PIECE_NOTHING;
        self->continues |= ends_line && memchr(start, ',', (size_t)(end - start)) != NULL;
        if (ends_line && !self->line_has_data && (self->line_has_prose || starts_line)) {
            self->kind = self->line_has_prose ? PIECE_PROSE : PIECE_NOTHING;
            return true;
        }
    }
    return false;
}
