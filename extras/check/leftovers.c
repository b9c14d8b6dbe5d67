#include "check/leftovers.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Context {
    const Notation *only;
    bool is_in_use[MOST_GROUPS];
    bool has_lists;
    int size;              /* of the nearest board */
    const Phrase *model;   /* its first phrase */
    size_t before, in_all; /* boards */
    bool has_more;
} Context;

static const Notation *resembled(const Phrase *phrase, const Context *context)
{
    const Notation *notation;

    for (size_t i = 0; (notation = notation_at(i)) != NULL; i++) {
        bool is_wanted = context->only == NULL || context->only == notation;
        if (is_wanted &&
            notation->resembles(phrase, (Setting){context->size, context->is_in_use[i]}))
            return notation;
    }
    return NULL;
}

/* Among lists, a lone number is a board's index or a total, or else all that is left of a board. */
static bool is_a_count(int number, const Context *context)
{
    /* How many solutions each size has: OEIS A000170. */
    static const int totals[] = {1,  1,   0,   0,    2,     10,    4,     40,
                                 92, 352, 724, 2680, 14200, 73712, 365596};
    bool is_index = (size_t)number == context->before ||
                    (context->has_more && (size_t)number == context->before + 1);
    bool is_total =
        (size_t)context->size < sizeof totals / sizeof *totals && number == totals[context->size];

    return context->before == 0 || is_index || is_total || (size_t)number == context->in_all;
}

/* `Solution 2: 1`, where a board has been written as `Solution 1: 2 4 1 3`. */
static bool has_a_boards_label(const Phrase *phrase, const Phrase *model)
{
    if (model == NULL || model->label == 0 || phrase->count <= model->label)
        return false;
    for (int i = 0; i < model->label; i++) {
        Token own = phrase->tokens[i], other = model->tokens[i];
        bool is_same_word =
            own.length == other.length && memcmp(own.text, other.text, (size_t)own.length) == 0;
        if (own.kind != other.kind || (own.kind == TOKEN_WORD && !is_same_word))
            return false;
    }
    return phrase->label == model->label;
}

static bool says_no_solution(const Phrase *phrase)
{
    for (const Token *token = phrase->tokens + 1; token < phrase->tokens + phrase->count; token++) {
        if ((token_is(token[-1], "no") && strncasecmp(token->text, "solution", 8) == 0) ||
            (token_is(token[-1], "not") && strncasecmp(token->text, "exist", 5) == 0))
            return true;
    }
    return false;
}

/* The notation itself may know how its board is broken. */
static Doubt doubt_about(const Phrase *phrase, const Notation *notation, const Context *context)
{
    Findings attempt = {.next = phrase + 1};

    if (notation != NULL)
        notation->read(phrase, &attempt);
    free(attempt.queens);
    if (attempt.doubt.text[0] == '\0')
        findings_doubt(&attempt, phrase->line,
                       "'%s' looks like part of a board, but cannot be read as one",
                       phrase_quote(phrase).text);
    size_t used = strlen(attempt.doubt.text);
    if (context->only == NULL)
        snprintf(attempt.doubt.text + used, sizeof attempt.doubt.text - used,
                 " (if the boards are all written in one way, name it with --notation)");
    return attempt.doubt;
}

static Doubt examine(const Phrase *phrase, const Context *context)
{
    const Notation *notation = resembled(phrase, context);
    Findings stray = {0};

    if (notation != NULL || (context->has_lists && has_a_boards_label(phrase, context->model)))
        return doubt_about(phrase, notation, context);
    if (context->has_lists && phrase->count == 1 && token_has_only(phrase->tokens[0], DIGITS) &&
        !is_a_count(token_number(phrase->tokens[0]), context))
        findings_doubt(
            &stray, phrase->line,
            "%s stands alone: it is no count of the boards, so it may be a board that was cut off",
            phrase_quote(phrase).text);
    return stray.doubt;
}

/* A board's label could hide another board. `Row 1:` and the like belong to the board. */
static Doubt examine_label(const Phrase *phrase, const Context *context)
{
    Phrase label = {.tokens = phrase->tokens,
                    .count = phrase->label,
                    .label = phrase->label,
                    .line = phrase->line};
    const Notation *notation = label.count > 1 ? resembled(&label, context) : NULL;
    bool names_a_square = notation == &pairs_notation;

    if (notation == NULL || names_a_square)
        return (Doubt){0};
    return doubt_about(phrase, NULL, context);
}

void leftovers_examine(Phrases phrases, const Span *spans, const Notation *only, Reading *reading)
{
    Context context = {.only = only, .in_all = reading->count};
    int last_line = 0;

    for (size_t i = 0; i < reading->count; i++) {
        context.is_in_use[reading->boards[i].group] = true;
        context.has_lists |= notation_at((size_t)reading->boards[i].group)->has_only_rows;
    }
    for (const Phrase *phrase = phrases.at; phrase->line != 0 && reading->doubt.text[0] == '\0';
         phrase++) {
        const Phrase *next_board =
            context.before < reading->count ? spans[context.before].first : NULL;
        context.before += phrase == next_board;
        size_t nearest = context.before - (context.before > 0);
        context.size = reading->count > 0 ? reading->boards[nearest].size : 0;
        context.model = reading->count > 0 ? spans[nearest].first : NULL;
        context.has_more = next_board != NULL;

        if (context.before > 0 && phrase < spans[nearest].next) {
            reading->doubt = examine_label(phrase, &context);
        } else {
            reading->doubt = examine(phrase, &context);
            reading->no_solution_line =
                says_no_solution(phrase) ? phrase->line : reading->no_solution_line;
            reading->lines_passed_over += phrase->line != last_line &&
                                          (next_board == NULL || next_board->line != phrase->line);
        }
        last_line = phrase->line;
    }
}
