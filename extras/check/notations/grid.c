/* A square of cells, with or without labels, headings and rules. A 0/1 matrix is one too. */
#include "check/notation.h"
#include "check/notations/rows.h"

#include <stdlib.h>
#include <string.h>

/* These bounds keep the time linear, and the memory small. */
enum { MOST_BETWEEN_ROWS = 6, MOST_BOARDS_AHEAD = 100 };

typedef struct Grid {
    int labels; /* as for row_read */
    int width, height;
    char *cells; /* their symbols, row after row */
    const Phrase *first;
    Phrase last;
} Grid;

static void add_row(Grid *grid, const Phrase *phrase, Row row, Findings *findings)
{
    int used = grid->height++ * grid->width;
    Token cell = row.first;

    grid->cells = report_if_null(realloc(grid->cells, (size_t)used + (size_t)row.width));
    for (int i = used; i < used + row.width; i++, cell = row_cell_after(phrase, row, cell)) {
        grid->cells[i] = row_symbol(cell);
        findings->legend->cells[(int)grid->cells[i]] = cell;
    }
    grid->last = *phrase;
}

/* A rule, or a short remark on the line of the row before. */
static bool is_between_rows(const Phrase *phrase, const Grid *grid)
{
    if (phrase_may_be_rule(phrase)) {
        Row row = row_read(phrase, 0, grid->width);
        return row.width == 0 || row.width != grid->width ||
               memchr(grid->cells, row_symbol(row.first), (size_t)grid->width) == NULL;
    }
    return phrase_is_rule(phrase) || (!phrase->starts_line && phrase->count <= 2 &&
                                      row_read(phrase, 0, grid->width).width < 2);
}

/* Its `after_blank` speaks of all that is passed over on the way. */
static Phrase next_row(const Grid *grid)
{
    Phrase phrase = phrase_next(&grid->last);

    for (int i = 0; i < MOST_BETWEEN_ROWS && phrase.line != 0 && is_between_rows(&phrase, grid);
         i++) {
        bool after_blank = phrase.after_blank;
        phrase = phrase_next(&phrase);
        phrase.after_blank |= after_blank;
    }
    return phrase;
}

/* Blank lines may stand between the rows only if one stands between the first two. */
static bool read_rows(Grid *grid, Findings *findings)
{
    bool is_airy = false;
    int step = 0;

    while (grid->height < grid->width) {
        Phrase phrase = next_row(grid);
        is_airy |= phrase.after_blank && grid->height == 1;
        if (phrase.line == 0 || phrase.after_group || phrase.after_blank > is_airy)
            return findings_doubt(
                findings, grid->first->line,
                "the board that starts here has %d cells across, but only %d down", grid->width,
                grid->height);
        Row row = row_read(&phrase, grid->labels, grid->width);
        int climb = grid->labels > 0 ? row_label(&phrase) - row_label(&grid->last) : 1;
        step = grid->height == 1 ? climb : step;
        if (row.width == 0 || climb != step || abs(step) != 1)
            return findings_doubt(
                findings, phrase.line, "'%s' is not row %d of the %d that start on line %d",
                phrase_quote(&phrase).text, grid->height + 1, grid->width, grid->first->line);
        if (row.width != grid->width)
            return findings_doubt(findings, phrase.line,
                                  "this row has %d cells, but the row on line %d has %d", row.width,
                                  grid->first->line, grid->width);
        add_row(grid, &phrase, row, findings);
    }
    return true;
}

/* Q, or the symbol of the grids before; or else the rarest that is not like an empty square. */
static char queen_symbol(const Grid *grid, char earlier)
{
    int counts[128] = {0}, best = 0;
    bool is_tied = false;

    for (int i = 0; i < grid->width * grid->width; i++)
        counts[(int)grid->cells[i]]++;
    if (counts['Q'] > 0 || earlier != '\0')
        return (char)(counts['Q'] > 0 ? 'Q' : earlier);
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        if (counts[symbol] == 0 || strchr(".-_0", symbol) != NULL)
            continue;
        is_tied = best != 0 && counts[symbol] == counts[best];
        best = best == 0 || counts[symbol] < counts[best] ? symbol : best;
    }
    if (is_tied)
        return '\0';
    return (char)(best == '1' || (best != 0 && counts[best] < grid->width * grid->width) ? best
                                                                                         : 'Q');
}

static bool find_queens(const Grid *grid, Findings *findings)
{
    Legend *legend = findings->legend;
    char queen = queen_symbol(grid, legend->queen), shades[2] = {'\0', '\0'};
    const Text *text = grid->first->text;

    if (queen == '\0')
        return findings_doubt(findings, grid->first->line,
                              "either of two symbols could be the queen; print her as Q");
    for (int i = 0; i < grid->width * grid->width; i++) {
        int row = i / grid->width, column = i % grid->width, colour = (row + column) % 2;
        char cell = grid->cells[i];
        if (cell == queen) {
            findings_add(findings, row + 1, column + 1);
            legend->queen_cell = legend->cells[(int)cell];
        } else if (shades[colour] == '\0') { /* light and dark squares may each have a symbol */
            shades[colour] = cell;
        } else if (shades[colour] != cell) {
            return findings_doubt(
                findings, grid->first->line,
                "this board has both '%s' and '%s' besides its queens; is one of them a queen too?",
                text_quote(text, legend->cells[(int)shades[colour]]).text,
                text_quote(text, legend->cells[(int)cell]).text);
        }
    }
    legend->queen = queen;
    return true;
}

/* 1 2 3 4, or 0 1 2 3. Returns its width, or 0. */
static int heading_width(const Phrase *phrase)
{
    int width = phrase->bracket == 0 ? phrase_numbers(phrase) : 0;

    if (width < 2)
        return 0;
    int expected = token_number(phrase_data(phrase)) == 1;
    for (EACH_DATUM(number, phrase)) {
        if (token_number(number) != expected++)
            return 0;
    }
    return width;
}

/* Of the lines like ---- that start here, how many are rules? The rest are rows with no queen,
 * which a board needs to be whole. */
static int count_rules(const Phrase *first, int width)
{
    int unsure = 0, sure = 0;

    for (Phrase phrase = *first;
         phrase.line != 0 && unsure < width && sure / width < MOST_BOARDS_AHEAD;
         phrase = phrase_next(&phrase)) {
        bool may_be_rule = phrase_may_be_rule(&phrase);
        if (row_read(&phrase, 0, width).width != width ||
            (sure > 0 && (may_be_rule || phrase.after_group)))
            break;
        unsure += may_be_rule;
        sure += !may_be_rule;
    }
    int lacking = (width - sure % width) % width;
    if (unsure == width)
        return width == 1;
    return lacking <= unsure ? unsure - lacking : unsure;
}

static bool read_grid(Grid *grid, Findings *findings)
{
    Row top = row_read(grid->first, grid->labels, 0);
    bool is_lone_queen = top.width == 1 && row_symbol(top.first) == 'Q' &&
                         grid->first->label == 0 &&
                         (!grid->first->has_comma || grid->first->bracket != 0);

    if (top.width == 0 || (top.width == 1 && !is_lone_queen) ||
        (grid->labels > 0 && row_label(grid->first) < 0))
        return false;
    grid->width = findings->size = top.width;
    add_row(grid, grid->first, top, findings);
    bool is_whole = read_rows(grid, findings) && find_queens(grid, findings);
    free(grid->cells);
    return is_whole;
}

/* Tries each kind of label. If all fail, the one that got furthest says why. */
static bool read_any_grid(const Phrase *first, Findings *findings, Grid *best)
{
    Doubt doubt = {0};

    for (int labels = 0; labels <= 2; labels++) {
        Grid grid = {labels, .first = first};
        findings->count = 0;
        bool is_whole = read_grid(&grid, findings);
        if (is_whole || grid.height > best->height) {
            *best = grid;
            doubt = findings->doubt;
        }
        if (is_whole)
            return true;
    }
    findings->doubt = doubt;
    return false;
}

static bool read(const Phrase *first, Findings *findings)
{
    int heading = heading_width(first);
    Phrase top = heading > 0 ? findings->next : *first;
    Grid grid = {0};

    while (heading > 0 && phrase_is_rule(&top))
        top = phrase_next(&top);
    int width = phrase_may_be_rule(&top) ? row_read(&top, 0, 0).width : 0;
    int rules = width > 0 ? count_rules(&top, width) : 0;
    for (int i = 0; i < rules; i++)
        top = phrase_next(&top);
    if (rules > 0 && heading == 0) {
        findings->next = top;
        return false;
    }
    if (!read_any_grid(&top, findings, &grid)) {
        if (heading == 0 && grid.height > 1)
            findings->next = grid.last;
        return false;
    }
    /* After `Solution 1:`, even 1 2 3 4 is a board. */
    bool is_title = grid.labels == 0 || first->label_numbers > 0;
    if (heading > 0 && (heading != grid.width || (first->label > 0 && is_title)))
        return false;

    if (heading > 0 || grid.labels > 0) {
        Phrase below = next_row(&(Grid){.last = grid.last});
        if (!below.after_blank && below.label == 0 && heading_width(&below) == grid.width)
            grid.last = below;
    }
    findings->next = phrase_next(&grid.last);
    return true;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    int queens = 0, fillers = 0, truths = 0;

    (void)setting;
    if (phrase_may_be_rule(phrase) && phrase->bracket == 0)
        return false;
    for (EACH_TOKEN(token, phrase)) {
        queens += token_is(token, "Q");
        fillers +=
            token.length == 0 || (token.length == 1 && token_has_only(token, "XxOo*#@.-_+~"));
        truths += token_is(token, "true") || token_is(token, "false");
        if (token.length >= 4 && token_has_only(token, "Q.-_?z") && token_count(token, "Q") > 0)
            return true;
    }
    int width = row_read(phrase, 0, 0).width, labelled = row_read(phrase, 1, 0).width;
    bool is_lone_queen = queens == 1 && phrase->count == 1;
    bool is_row = (width > 1 && !(phrase->label > 0 && width <= 3)) ||
                  (labelled > 3 && row_label(phrase) >= 0 && fillers > 0);
    return is_row || is_lone_queen || truths >= 3 || (queens > 0 && fillers >= 3);
}

const Notation grid_notation = {
    .name = "grid",
    .description = "a grid",
    .read = read,
    .resembles = resembles,
};
