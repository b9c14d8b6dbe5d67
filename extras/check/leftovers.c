#include "check/leftovers.h"

#include "check/wording.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const Notation *resembled(const Phrase *phrase, const Leftovers *self)
{
    for (int i = 0; i < NOTATIONS; i++) {
        Setting setting = {self->nearest.size, self->reading->boards.is_in_use[i]};
        if (notation_is_wanted(i, self->only) && notations[i]->resembles(phrase, setting))
            return notations[i];
    }
    return NULL;
}

/* Among lists, a lone number is a board's index or a total, or else all that is left of a board. */
static bool is_a_count(int number, const Leftovers *self)
{
    /* How many solutions each size has: OEIS A000170. */
    static const int totals[] = {1,  1,   0,   0,    2,     10,    4,     40,
                                 92, 352, 724, 2680, 14200, 73712, 365596};
    bool is_index = (size_t)number == self->before || (self->before < self->reading->boards.count &&
                                                       (size_t)number == self->before + 1);
    bool is_total = (size_t)self->nearest.size < sizeof totals / sizeof *totals &&
                    number == totals[self->nearest.size];

    return self->before == 0 || is_index || is_total ||
           (size_t)number == self->reading->boards.count;
}

/* `Solution 2: 1`, where a board has been written as `Solution 1: 2 4 1 3`. */
static bool has_a_boards_label(const Phrase *phrase, Token label)
{
    return phrase->label > 0 && phrase->count > phrase->label &&
           wording_is_same(phrase_label(phrase), label);
}

static bool is_last(Token line)
{
    const char *end = token_rest(line);

    return end[strspn(end, " \t\n")] == '\0';
}

static bool is_numbered_after(Token line, Token earlier, size_t steps)
{
    int own[2], other[2];

    return wording_numbers(line, own) > 0 && wording_numbers(earlier, other) > 0 &&
           own[0] - other[0] == (int)steps;
}

/* A queen's line is known by its words up to the first number, or by all if there are none. */
static bool is_a_stray_queen(Token line, Token model)
{
    int words = (int)strcspn(model.text, DIGITS);

    if (words > (int)strspn(model.text, WORDING_IGNORES))
        return wording_begins(token_span(model.text, words + 1), line);
    return wording_is_same(line, model);
}

/* All that there is of a board: the file ends, or the next board follows. */
static bool begins_a_board(const Phrase *phrase, Token model)
{
    Token line = phrase->whole_line;

    if (!wording_begins(line, model) || token_has_only(line, DIGITS WORDING_IGNORES ":-_*#+=~"))
        return false;
    Token next = phrase_next(phrase).whole_line;
    return is_last(line) || (wording_is_same(next, model) && is_numbered_after(next, line, 1));
}

/* `Solution 3:` at the file's end, when `Solution 1:` stood above the first of two boards. */
static bool is_the_next_title(Token line, const Leftovers *self)
{
    Token title =
        wording_is_same(line, self->title) ? self->title : wording_after_prompt(self->title);

    return wording_is_same(line, title) && !token_has_only(line, DIGITS " \t") && is_last(line) &&
           is_numbered_after(line, title, self->before);
}

static bool is_cut_off(const Phrase *phrase, const Leftovers *self)
{
    Token line = phrase->whole_line;
    Model board = self->nearest;

    if (!phrase->starts_line || line.text == board.line.text)
        return false;
    if (board.queen.length > 0 && is_a_stray_queen(line, board.queen))
        return true;
    return self->before > 0 && (begins_a_board(phrase, board.line) ||
                                begins_a_board(phrase, wording_after_prompt(board.line)) ||
                                is_the_next_title(line, self));
}

static bool says_no_solution(const Phrase *phrase)
{
    for (EACH_TOKEN(token, phrase)) {
        const char *next = token_rest(token) + strspn(token_rest(token), " \t");
        if ((token_is(token, "no") && strncasecmp(next, "solution", 8) == 0) ||
            (token_is(token, "not") && strncasecmp(next, "exist", 5) == 0))
            return true;
    }
    return false;
}

/* The notation itself may know how its board is broken. */
static Doubt doubt_about(const Phrase *phrase, const Notation *notation, const Leftovers *self)
{
    Findings attempt = {.legend = &(Legend){0}, .most = 1, .next = phrase_next(phrase)};

    if (notation != NULL)
        notation->read(phrase, &attempt);
    free(attempt.queens);
    if (attempt.doubt.text[0] == '\0')
        findings_doubt(&attempt, phrase->line,
                       "'%s' looks like part of a board, but cannot be read as one",
                       phrase_quote(phrase).text);
    size_t used = strlen(attempt.doubt.text);
    if (self->only == NULL)
        snprintf(attempt.doubt.text + used, sizeof attempt.doubt.text - used,
                 " (if the boards are all written in one way, name it with --notation)");
    return attempt.doubt;
}

static Doubt examine(const Phrase *phrase, const Leftovers *self)
{
    const Notation *notation = resembled(phrase, self);
    Findings stray = {0};

    if (notation != NULL || (self->has_lists && has_a_boards_label(phrase, self->nearest.label)))
        return doubt_about(phrase, notation, self);
    if (self->has_lists && phrase->count == 1 && token_has_only(phrase->first, DIGITS) &&
        !is_a_count(token_number(phrase->first), self))
        findings_doubt(
            &stray, phrase->line,
            "%s stands alone: it is no count of the boards, so it may be a board that was cut off",
            phrase_quote(phrase).text);
    else if (is_cut_off(phrase, self))
        findings_doubt(&stray, phrase->line,
                       "'%s' begins as a board does, but is incomplete; it may have been cut off",
                       text_quote(phrase->text, phrase->whole_line).text);
    return stray.doubt;
}

/* A board's label could hide another board. `Row 1:` and the like belong to the board. */
static Doubt examine_label(const Phrase *phrase, const Leftovers *self)
{
    Phrase label = {phrase->text,
                    phrase->line,
                    .first = phrase->first,
                    .label_end = phrase->label_end,
                    .last = phrase->label_end,
                    .count = phrase->label,
                    .numbers = phrase->label_numbers,
                    .words = phrase->words,
                    .label = phrase->label,
                    .label_numbers = phrase->label_numbers};
    const Notation *notation = label.count > 1 ? resembled(&label, self) : NULL;
    bool names_a_square = notation == &pairs_notation;

    if (notation == NULL || names_a_square)
        return (Doubt){0};
    return doubt_about(phrase, NULL, self);
}

Leftovers leftovers_begin(Reading *reading, const Notation *only)
{
    Leftovers self = {reading, only, .nearest = reading->boards.first};

    for (int i = 0; i < NOTATIONS; i++)
        self.has_lists |= reading->boards.is_in_use[i] && notations[i]->has_only_rows;
    return self;
}

void leftovers_meet_board(Leftovers *self, int line, Model model)
{
    self->before++;
    self->nearest = model;
    self->reading->lines_passed_over -= self->passed_line == line;
    self->passed_line = 0;
}

static void hear(Leftovers *self, const Phrase *phrase, bool is_in_board)
{
    Reading *reading = self->reading;

    reading->doubt = is_in_board ? examine_label(phrase, self) : examine(phrase, self);
    if (!is_in_board && says_no_solution(phrase))
        reading->no_solution_line = phrase->line;
    if (!is_in_board && phrase->starts_line) {
        reading->lines_passed_over++;
        self->passed_line = phrase->line;
        self->title = self->before == 0 ? phrase->whole_line : self->title;
    }
}

void leftovers_examine(Leftovers *self, Phrase phrase, int end, bool is_board)
{
    hear(self, &phrase, is_board);
    while (phrase.number + 1 < end && self->reading->doubt.text[0] == '\0') {
        phrase = phrase_next(&phrase);
        hear(self, &phrase, is_board);
    }
}
