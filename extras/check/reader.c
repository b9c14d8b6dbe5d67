/* The file is walked through twice, and each time the notations offer the boards that they see.
 * The first walk finds the main notation: the one that accounts for most of the file. That decides
 * which offers the second walk believes. All that is left must be harmless. A file with worded
 * boards has the first walk twice: see choose_reading. */
#include "check/reader.h"

#include "check/leftovers.h"
#include "cli/terminal.h"
#include "util/array.h"

#include <stdlib.h>

typedef struct Walk {
    const Notation *only;
    Findings findings;
    /* A notation that fails says where it is worth trying again, so that nothing is looked through
     * more than a few times. */
    int retry[MOST_GROUPS];
} Walk;

/* Says whether a board starts here. Either way, `findings.next` is then the phrase to go on from.
 */
static bool take_offer(Walk *walk, const Phrase *phrase, Board *board)
{
    Findings *findings = &walk->findings;
    const Notation *notation;
    Phrase next = phrase_next(phrase);
    bool is_cut_off = phrase->is_unclosed && next.line == 0;

    for (int group = 0; !is_cut_off && (notation = notation_at((size_t)group)) != NULL; group++) {
        if ((walk->only != NULL && walk->only != notation) || phrase->number < walk->retry[group])
            continue;
        findings->next = next;
        findings->count = 0;
        /* The array is there, even if no queen is. */
        findings->queens = array_make_room(findings->queens, 0, &findings->capacity, sizeof(Spot));
        findings->size = findings->needs_support = findings->is_worded = 0;
        if (notation->read(phrase, findings)) {
            *board = (Board){.line = phrase->line,
                             .size = findings->size > 0 ? findings->size : (int)findings->count,
                             .is_size_certain = findings->size > 0,
                             .group = group,
                             .queens = findings->queens,
                             .count = (int)findings->count};
            return true;
        }
        walk->retry[group] = findings->next.number;
    }
    findings->next = next;
    return false;
}

/* A lone queen is what is left of any larger board, or a square in a title. */
static bool is_believed(const Walk *walk, const Board *board, int main, size_t boards_before)
{
    if (board->size == 1 && board->count > 0) {
        Spot queen = board->queens[0];
        return board->group == main && boards_before == 0 &&
               (queen.row == queen.column || queen.column == 0) && queen.row <= 1;
    }
    return board->group == main || (board->size > 2 && !walk->findings.needs_support);
}

static bool counts_from_zero(const Board *board)
{
    const Notation *notation = notation_at((size_t)board->group);

    for (int i = 0; i < board->count && notation->may_count_from_zero; i++) {
        if (board->queens[i].row == 0 || (board->queens[i].column == 0 && !notation->has_only_rows))
            return true;
    }
    return false;
}

/* Counting starts where most of a notation's boards start it, so one that is off by one fails. */
static void survey_add(Survey *self, const Board *board, const Phrase *first)
{
    if (self->count++ == 0) {
        self->first_size = self->smallest = board->size;
        self->first_label = phrase_label(first);
    }
    self->smallest = board->size < self->smallest ? board->size : self->smallest;
    self->largest = board->size > self->largest ? board->size : self->largest;
    self->is_in_use[board->group] = true;
    self->votes[board->group] += counts_from_zero(board) ? 1 : -1;
    if (self->votes[board->group] != 0)
        self->bases[board->group] = self->votes[board->group] < 0;
}

/* Returns the main notation. Until that is known, there is a survey for each that it could be.
 * If there are worded boards, `limits` learns which of them to read: beside a plainer board, those
 * of its size, and otherwise those worded as the largest is. */
static int choose_reading(const Text *text, Walk walk, Survey *chosen, Findings *limits)
{
    int plain_size = 0, largest_worded = 0;
    Token wording = {0};
    Survey surveys[MOST_GROUPS] = {{0}};
    int phrases[MOST_GROUPS] = {0}, main = 0;
    Board board;

    for (Phrase phrase = phrase_first(text); phrase.line != 0; phrase = walk.findings.next) {
        if (!take_offer(&walk, &phrase, &board))
            continue;
        phrases[board.group] += walk.findings.next.number - phrase.number;
        if (walk.findings.is_worded && board.size > largest_worded) {
            largest_worded = board.size;
            wording = phrase.whole_line;
        } else if (!walk.findings.is_worded && !walk.findings.needs_support && board.size >= 4) {
            plain_size = board.size;
        }
        for (int group = 0; group < MOST_GROUPS; group++) {
            if (is_believed(&walk, &board, group, surveys[group].count))
                survey_add(&surveys[group], &board, &phrase);
        }
    }
    for (int group = 1; group < MOST_GROUPS; group++)
        main = phrases[group] > phrases[main] ? group : main;
    *chosen = surveys[main];
    limits->worded_size = largest_worded > 0 ? plain_size : 0;
    limits->wording = plain_size == 0 ? wording : (Token){0};
    free(walk.findings.queens);
    return main;
}

Reading reader_read(const Text *text, const Notation *only,
                    void (*found)(void *listener, const Board *board), void *listener)
{
    Walk walk = {only, .findings.is_forced = only != NULL};
    Reading reading = {0};
    int main = choose_reading(text, walk, &reading.boards, &walk.findings);

    if (walk.findings.worded_size > 0 || walk.findings.wording.length > 0)
        main = choose_reading(text, walk, &reading.boards, &(Findings){0});
    Leftovers leftovers = leftovers_begin(&reading, only);

    Board board;

    for (Phrase phrase = phrase_first(text); phrase.line != 0 && reading.doubt.text[0] == '\0';) {
        bool is_board = take_offer(&walk, &phrase, &board) &&
                        is_believed(&walk, &board, main, leftovers.before);
        if (is_board) {
            board.base = reading.boards.bases[board.group];
            for (int i = 0; i < board.count && notation_at((size_t)board.group)->has_only_rows; i++)
                walk.findings.queens[i].column += board.base;
            found(listener, &board);
            leftovers_meet_board(&leftovers, &phrase, &board);
        }
        const Phrase *end = &walk.findings.next;
        for (; phrase.number < end->number && reading.doubt.text[0] == '\0';
             phrase = phrase.number + 1 == end->number ? *end : phrase_next(&phrase))
            leftovers_examine(&leftovers, &phrase, is_board);
    }
    if (reading.boards.count == 0 && reading.no_solution_line == 0 && reading.doubt.text[0] == '\0')
        reading.doubt =
            (Doubt){0, "there is no board here; `queens check --help` lists the notations"};
    if (walk.findings.queen_symbol != 'Q')
        reading.queen = text_quote(text, walk.findings.queen_cell);
    free(walk.findings.queens);
    return reading;
}

static void describe_boards(const Survey *boards, FILE *out)
{
    const char *joint = ", as ";

    fprintf(out, "read %s board%s of size %d", terminal_numeral(boards->count).text,
            terminal_plural(boards->count), boards->smallest);
    if (boards->largest > boards->smallest)
        fprintf(out, " to %d", boards->largest);
    for (size_t group = 0; notation_at(group) != NULL; group++) {
        if (!boards->is_in_use[group])
            continue;
        fprintf(out, "%s%s", joint, notation_at(group)->description);
        if (notation_at(group)->may_count_from_zero)
            fprintf(out, " (counting from %d)", boards->bases[group]);
        joint = " and as ";
    }
}

void reading_describe(const Reading *self, FILE *out)
{
    uint64_t others = (uint64_t)self->lines_passed_over;

    if (self->boards.count == 0) {
        fputs("read `no solution`.\n", out);
        return;
    }
    describe_boards(&self->boards, out);
    if (self->queen.text[0] != '\0')
        fprintf(out, " (taking '%s' for the queen)", self->queen.text);
    if (others > 0)
        fprintf(out, "; passed over %s other line%s", terminal_numeral(others).text,
                terminal_plural(others));
    fputs(".\n", out);
}
