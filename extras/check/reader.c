/* Each notation offers the boards that it sees. The one that accounts for most of the file is its
 * main notation, and decides which offers are believed. All that is left must be harmless. */
#include "check/reader.h"

#include "check/leftovers.h"
#include "check/text.h"
#include "cli/terminal.h"
#include "util/array.h"

#include <stdlib.h>

typedef struct Offer {
    Span span;
    int group; /* its notation's index */
    int size;  /* a grid's, or 0 */
    bool needs_support;
    size_t first_queen;
    int count;
} Offer;

typedef struct Offers {
    Offer *at;
    size_t count, capacity;
    size_t phrases[MOST_GROUPS]; /* that each notation accounts for */
    Findings findings;
} Offers;

/* Returns where to go on from. A notation that fails says where it is worth trying again, so that
 * nothing is looked through more than a few times. */
static const Phrase *take_offer(Offers *offers, const Phrase *phrase, const Notation *only,
                                const Phrase **retry)
{
    Findings *findings = &offers->findings;
    size_t first_queen = findings->count;
    const Notation *notation;

    for (int group = 0; (notation = notation_at((size_t)group)) != NULL; group++) {
        if ((only != NULL && only != notation) || (retry[group] != NULL && phrase < retry[group]))
            continue;
        findings->next = phrase + 1;
        findings->size = findings->needs_support = 0;
        if (notation->read(phrase, findings)) {
            offers->at =
                array_make_room(offers->at, offers->count, &offers->capacity, sizeof(Offer));
            offers->at[offers->count++] = (Offer){
                {phrase, findings->next}, group,       findings->size,
                findings->needs_support,  first_queen, (int)(findings->count - first_queen)};
            offers->phrases[group] += (size_t)(findings->next - phrase);
            return findings->next;
        }
        findings->count = first_queen;
        retry[group] = findings->next;
    }
    return phrase + 1;
}

static int main_group(const Offers *offers)
{
    int best = 0;

    for (int group = 1; group < MOST_GROUPS; group++)
        best = offers->phrases[group] > offers->phrases[best] ? group : best;
    return best;
}

static int size_of(const Offer *offer)
{
    return offer->size > 0 ? offer->size : offer->count;
}

/* A lone queen is what is left of any larger board, or a square in a title. */
static bool is_believed(const Offers *offers, const Offer *offer, int main, size_t boards_before)
{
    if (size_of(offer) == 1) {
        Spot queen = offers->findings.queens[offer->first_queen];
        return offer->group == main && boards_before == 0 &&
               (queen.row == queen.column || queen.column == 0) && queen.row <= 1;
    }
    return offer->group == main || (size_of(offer) > 2 && !offer->needs_support);
}

/* Counting starts where most of a notation's boards start it, so one that is off by one fails. */
static void settle_bases(Reading *self)
{
    long votes[MOST_GROUPS] = {0};
    int bases[MOST_GROUPS] = {0};

    for (const Board *board = self->boards; board < self->boards + self->count; board++) {
        const Notation *notation = notation_at((size_t)board->group);
        bool has_zero = false;
        for (int i = 0; i < board->count && notation->may_count_from_zero; i++)
            has_zero |= board->queens[i].row == 0 ||
                        (board->queens[i].column == 0 && !notation->has_only_rows);
        votes[board->group] += has_zero ? 1 : -1;
        if (votes[board->group] != 0)
            bases[board->group] = votes[board->group] < 0;
    }
    for (Board *board = self->boards; board < self->boards + self->count; board++) {
        Spot *queens = self->queens + (board->queens - self->queens);
        board->base = bases[board->group];
        for (int i = 0; i < board->count && notation_at((size_t)board->group)->has_only_rows; i++)
            queens[i].column += board->base;
    }
}

static void believe(Reading *self, const Offers *offers, Span *spans)
{
    int main = main_group(offers);

    for (const Offer *offer = offers->at; offer < offers->at + offers->count; offer++) {
        if (!is_believed(offers, offer, main, self->count))
            continue;
        spans[self->count] = offer->span;
        self->boards[self->count++] = (Board){.line = offer->span.first->line,
                                              .size = size_of(offer),
                                              .is_size_certain = offer->size > 0,
                                              .group = offer->group,
                                              .queens = self->queens + offer->first_queen,
                                              .count = offer->count};
    }
    settle_bases(self);
}

Reading reader_read(const char *bytes, size_t length, const Notation *only)
{
    char *text = text_simplify(bytes, length);
    Phrases phrases = phrases_split(text);
    Offers offers = {.findings.is_forced = only != NULL};
    const Phrase *retry[MOST_GROUPS] = {NULL};

    findings_add(&offers.findings, 0, 0); /* so that the array is there, even if no queen is */
    for (const Phrase *phrase = phrases.at; phrase->line != 0;)
        phrase = take_offer(&offers, phrase, only, retry);

    Span *spans = report_if_null(calloc(offers.count + 1, sizeof *spans));
    Reading reading = {.boards = report_if_null(calloc(offers.count + 1, sizeof(Board))),
                       .queens = offers.findings.queens,
                       .queen_symbol = offers.findings.queen_symbol};
    if (offers.count > 0)
        believe(&reading, &offers, spans);
    leftovers_examine(phrases, spans, only, &reading);
    if (reading.count == 0 && reading.no_solution_line == 0 && reading.doubt.text[0] == '\0')
        reading.doubt =
            (Doubt){0, "there is no board here; `queens check --help` lists the notations"};
    free(spans);
    free(offers.at);
    phrases_free(phrases);
    free(text);
    return reading;
}

static void describe_boards(const Reading *self, FILE *out)
{
    const Board *samples[MOST_GROUPS] = {NULL};
    int smallest = self->boards[0].size, largest = smallest;
    const char *joint = ", as ";

    for (const Board *board = self->boards; board < self->boards + self->count; board++) {
        samples[board->group] = board;
        smallest = board->size < smallest ? board->size : smallest;
        largest = board->size > largest ? board->size : largest;
    }
    fprintf(out, "read %s board%s of size %d", terminal_numeral(self->count).text,
            terminal_plural(self->count), smallest);
    if (largest > smallest)
        fprintf(out, " to %d", largest);
    for (size_t group = 0; notation_at(group) != NULL; group++) {
        if (samples[group] == NULL)
            continue;
        fprintf(out, "%s%s", joint, notation_at(group)->description);
        if (notation_at(group)->may_count_from_zero)
            fprintf(out, " (counting from %d)", samples[group]->base);
        joint = " and as ";
    }
    if (self->queen_symbol != '\0' && self->queen_symbol != 'Q')
        fprintf(out, " (taking '%c' for the queen)", self->queen_symbol);
}

void reading_describe(const Reading *self, FILE *out)
{
    uint64_t others = (uint64_t)self->lines_passed_over;

    if (self->count == 0)
        fputs("read `no solution`", out);
    else
        describe_boards(self, out);
    if (self->count > 0 && others > 0)
        fprintf(out, "; passed over %s other line%s", terminal_numeral(others).text,
                terminal_plural(others));
    fputs(".\n", out);
}

void reading_free(Reading *self)
{
    free(self->boards);
    free(self->queens);
}
