/* The file is walked through twice, and each time the notations offer the boards that they see.
 * The first walk finds the main notation: the one that accounts for most of the file. That decides
 * which offers the second walk believes. All that is left must be harmless. */
#include "check/reader.h"

#include "base/tools/array.h"
#include "base/tools/terminal.h"
#include "check/leftovers.h"
#include "check/wording.h"

#include <stdlib.h>

typedef struct Choice {
    const Notation *only;
    size_t most_queens;
    int main;

    /* Two numbers among words are often a table of something else. Beside a plainer board, such
     * lines must have its size. Otherwise they must be worded as the largest such board is. */
    int plain_size;
    Token wording;
} Choice;

typedef struct Walk {
    Choice choice;
    Findings findings;
    /* A notation that fails says where it is worth trying again, so that nothing is looked through
     * more than a few times. */
    int retry[NOTATIONS];
} Walk;

static Walk begin_walk(Choice choice, Legend *legend)
{
    Walk walk = {choice, .findings = {choice.only != NULL, legend, .most = choice.most_queens}};

    /* The array is there, even if no queen is. */
    walk.findings.queens = array_make_room(NULL, 0, &walk.findings.capacity, sizeof(Spot));
    return walk;
}

static bool is_ruled_out(const Findings *findings, Choice choice)
{
    if (findings->wording.length == 0)
        return false;
    if (choice.plain_size > 0)
        return (int)findings->count != choice.plain_size;
    return choice.wording.length > 0 && !wording_is_same(findings->wording, choice.wording);
}

/* Pairs go by their second phrase, since a prompt or a title may stand in the first. */
static int series_of(int group, const Phrase *first, const Phrase *second, const Findings *findings)
{
    bool is_worded = findings->wording.length > 0 || (second->words > 0 && second->bracket == 0);

    if (notations[group] == &pairs_notation)
        return 2 * group + (is_worded && findings->count > 1);
    return 2 * group + (notations[group] == &list_notation && first->bracket != 0);
}

/* Says whether a board starts here. Either way, the walk goes on from `findings.next`. */
static bool take_offer(Walk *walk, const Phrase *phrase, Board *board)
{
    Findings *findings = &walk->findings;
    Phrase next = phrase_next(phrase);
    bool is_cut_off = phrase->is_unclosed && next.line == 0;

    for (int group = 0; group < NOTATIONS && !is_cut_off; group++) {
        if (!notation_is_wanted(group, walk->choice.only) || phrase->number < walk->retry[group])
            continue;
        findings->next = next;
        findings->count = findings->size = findings->wording.length = 0;
        findings->needs_support = false;
        if (notations[group]->read(phrase, findings) && !is_ruled_out(findings, walk->choice)) {
            *board = (Board){.line = phrase->line,
                             .size = findings->size > 0 ? findings->size : (int)findings->count,
                             .is_size_certain = findings->size > 0,
                             .group = group,
                             .series = series_of(group, phrase, &next, findings),
                             .total = (int)findings->count,
                             .queens = findings->queens,
                             .count = findings_kept(findings)};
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
    const Notation *notation = notations[board->group];

    for (int i = 0; i < board->count && notation->may_count_from_zero; i++) {
        if (board->queens[i].row == 0 || (board->queens[i].column == 0 && !notation->has_only_rows))
            return true;
    }
    return false;
}

static Model model_of(const Phrase *first, const Board *board, Token wording)
{
    Model model = {board->size, phrase_label(first), first->whole_line, wording};
    bool is_pairs = notations[board->group] == &pairs_notation;

    if (is_pairs && wording.length == 0 && wording_numbers(model.line, (int[2]){0}) == 2)
        model.queen = model.line;
    return model;
}

/* Counting starts where most of a series' boards start it, so one that is off by one fails. */
static void survey_add(Survey *self, const Board *board, const Phrase *first, Token wording)
{
    if (self->count++ == 0) {
        self->first = model_of(first, board, wording);
        self->smallest = board->size;
    }
    self->smallest = board->size < self->smallest ? board->size : self->smallest;
    self->largest = board->size > self->largest ? board->size : self->largest;
    self->is_in_use[board->group] = self->has_series[board->series] = true;
    self->votes[board->series] += counts_from_zero(board) ? 1 : -1;
    if (self->votes[board->series] != 0)
        self->bases[board->series] = self->votes[board->series] < 0;
}

/* Until the main notation is known, there is a survey for each that it could be. Returns false if
 * the survey has counted lines that the new choice may rule out. */
static bool choose_reading(const Text *text, Choice *choice, Survey *chosen)
{
    Walk walk = begin_walk(*choice, &(Legend){0});
    Survey surveys[NOTATIONS] = {{0}};
    int phrases[NOTATIONS] = {0}, largest_worded = 0;
    bool has_rivals = false;
    Board board;

    for (Phrase phrase = phrase_first(text); phrase.line != 0; phrase = walk.findings.next) {
        if (!take_offer(&walk, &phrase, &board))
            continue;
        phrases[board.group] += walk.findings.next.number - phrase.number;
        has_rivals |= is_ruled_out(&walk.findings, *choice);
        bool is_worded = walk.findings.wording.length > 0;
        if (is_worded && board.size > largest_worded) {
            largest_worded = board.size;
            choice->wording = walk.findings.wording;
        } else if (!is_worded && !walk.findings.needs_support && board.size >= 4) {
            choice->plain_size = board.size;
        }
        for (int group = 0; group < NOTATIONS; group++) {
            if (is_believed(&walk, &board, group, surveys[group].count))
                survey_add(&surveys[group], &board, &phrase, walk.findings.wording);
        }
    }
    choice->main = 0;
    for (int group = 1; group < NOTATIONS; group++)
        choice->main = phrases[group] > phrases[choice->main] ? group : choice->main;
    *chosen = surveys[choice->main];
    free(walk.findings.queens);
    return largest_worded == 0 || (choice->plain_size == 0 && !has_rivals);
}

/* Among any more queens than this, one is at fault. No grid is 10,000 wide within the limit on a
 * file's size, and to write k different rows as numbers takes at least 5k - 11,110 digits. */
static size_t most_queens(const Text *text)
{
    size_t digits = 0;

    for (const char *at = text->plain; *at != '\0'; at++)
        digits += *at >= '0' && *at <= '9';
    return 10000 + digits / 5;
}

Reading reader_read(const Text *text, const Notation *only,
                    void (*found)(void *listener, const Board *board), void *listener)
{
    Choice choice = {only, .most_queens = most_queens(text)};
    Reading reading = {0};
    Legend legend = {0};
    Board board;

    if (!choose_reading(text, &choice, &reading.boards))
        choose_reading(text, &choice, &reading.boards);
    Walk walk = begin_walk(choice, &legend);
    Leftovers leftovers = leftovers_begin(&reading, only);

    for (Phrase phrase = phrase_first(text); phrase.line != 0 && reading.doubt.text[0] == '\0';
         phrase = walk.findings.next) {
        bool is_board = take_offer(&walk, &phrase, &board) &&
                        is_believed(&walk, &board, choice.main, leftovers.before);
        if (is_board) {
            board.base = reading.boards.bases[board.series];
            for (int i = 0; i < board.count && notations[board.group]->has_only_rows; i++)
                walk.findings.queens[i].column += board.base;
            found(listener, &board);
            leftovers_meet_board(&leftovers, phrase.line,
                                 model_of(&phrase, &board, walk.findings.wording));
        }
        leftovers_examine(&leftovers, phrase, walk.findings.next.number, is_board);
    }
    if (reading.boards.count == 0 && reading.no_solution_line == 0 && reading.doubt.text[0] == '\0')
        reading.doubt =
            (Doubt){0, "there is no board here; `queens check --help` lists the notations"};
    if (legend.queen != 'Q')
        reading.queen = text_quote(text, legend.queen_cell);
    free(walk.findings.queens);
    return reading;
}

bool reader_offers_at(const Text *text, const Notation *notation, int line)
{
    Walk walk = begin_walk((Choice){notation, .most_queens = most_queens(text)}, &(Legend){0});
    Phrase phrase = phrase_first(text);
    Board board;

    while (phrase.line != 0 && phrase.line < line)
        phrase = phrase_next(&phrase);
    bool is_offered = phrase.line != 0 && take_offer(&walk, &phrase, &board);
    free(walk.findings.queens);
    return is_offered;
}

static void describe_counting(const Survey *boards, int group, FILE *out)
{
    int plain = 2 * group, other = plain + 1;
    int first = boards->has_series[plain] ? plain : other,
        last = boards->has_series[other] ? other : plain;

    fprintf(out, " (counting from %d%s)", boards->bases[first] && boards->bases[last],
            boards->bases[first] != boards->bases[last]
                ? " in one way of writing them, and from 1 in the other"
                : "");
}

static void describe_boards(const Survey *boards, FILE *out)
{
    const char *joint = ", as ";

    fprintf(out, "read %s board%s of size %d", terminal_numeral(boards->count).text,
            terminal_plural(boards->count), boards->smallest);
    if (boards->largest > boards->smallest)
        fprintf(out, " to %d", boards->largest);
    for (int group = 0; group < NOTATIONS; group++) {
        if (!boards->is_in_use[group])
            continue;
        fprintf(out, "%s%s", joint, notations[group]->description);
        if (notations[group]->may_count_from_zero)
            describe_counting(boards, group, out);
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
