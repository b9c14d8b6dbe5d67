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
    Row *rows;
    const Phrase *first, *last;
} Grid;

static bool is_in_row(Row row, char symbol)
{
    for (int column = 0; column < row.width; column++) {
        if (row_cell(row, column) == symbol)
            return true;
    }
    return false;
}

/* A rule, or a short remark on the line of the row before. */
static bool is_between_rows(const Phrase *phrase, Row above)
{
    Row row = row_read(phrase, 0, above.width);

    if (phrase_may_be_rule(phrase))
        return row.width == 0 || row.width != above.width || !is_in_row(above, row_cell(row, 0));
    return phrase_is_rule(phrase) || (!phrase->starts_line && phrase->count <= 2 && row.width < 2);
}

static const Phrase *next_row(const Phrase *phrase, Row above, bool *after_blank)
{
    int passed = 0;

    *after_blank = false;
    do {
        phrase = phrase_next(phrase);
        *after_blank |= phrase->after_blank;
    } while (passed++ < MOST_BETWEEN_ROWS && phrase->line != 0 && is_between_rows(phrase, above));
    return phrase;
}

/* Blank lines may stand between the rows only if one stands between the first two. */
static bool read_rows(Grid *grid, Findings *findings)
{
    bool is_airy = false, after_blank;
    int step = 0;

    for (grid->height = 1; grid->height < grid->width; grid->height++) {
        const Phrase *phrase = next_row(grid->last, grid->rows[0], &after_blank);
        is_airy |= after_blank && grid->height == 1;
        if (phrase->line == 0 || phrase->after_group || after_blank > is_airy)
            return findings_doubt(
                findings, grid->first->line,
                "the board that starts here has %d cells across, but only %d down", grid->width,
                grid->height);
        Row row = grid->rows[grid->height] = row_read(phrase, grid->labels, grid->width);
        int climb =
            row.width > 0 && grid->labels > 0 ? row_label(phrase) - row_label(grid->last) : 1;
        step = grid->height == 1 ? climb : step;
        if (row.width == 0 || climb != step || abs(step) != 1)
            return findings_doubt(
                findings, phrase->line, "'%s' is not row %d of the %d that start on line %d",
                phrase_quote(phrase).text, grid->height + 1, grid->width, grid->first->line);
        if (row.width != grid->width)
            return findings_doubt(findings, phrase->line,
                                  "this row has %d cells, but the row on line %d has %d", row.width,
                                  grid->first->line, grid->width);
        grid->last = phrase;
    }
    return true;
}

/* Q, or the symbol of the grids before; or else the rarest that is not like an empty square. */
static char queen_symbol(const Grid *grid, char earlier)
{
    int counts[128] = {0}, best = 0;
    bool is_tied = false;

    for (int i = 0; i < grid->width * grid->width; i++)
        counts[(int)row_cell(grid->rows[i / grid->width], i % grid->width)]++;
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
    char queen = queen_symbol(grid, findings->queen_symbol), shades[2] = {'\0', '\0'};
    Token shade_cells[2] = {{0}};
    const Text *text = grid->first->text;

    if (queen == '\0')
        return findings_doubt(findings, grid->first->line,
                              "either of two symbols could be the queen; print her as Q");
    for (int i = 0; i < grid->width * grid->width; i++) {
        int row = i / grid->width, column = i % grid->width, colour = (row + column) % 2;
        char cell = row_cell(grid->rows[row], column);
        Token token = row_token(grid->rows[row], column);
        if (cell == queen) {
            findings_add(findings, row + 1, column + 1);
            findings->queen_cell = token;
        } else if (shades[colour] == '\0') { /* light and dark squares may each have a symbol */
            shades[colour] = cell;
            shade_cells[colour] = token;
        } else if (shades[colour] != cell) {
            return findings_doubt(
                findings, grid->first->line,
                "this board has both '%s' and '%s' besides its queens; is one of them a queen too?",
                text_quote(text, shade_cells[colour]).text, text_quote(text, token).text);
        }
    }
    findings->queen_symbol = queen;
    return true;
}

/* 1 2 3 4, or 0 1 2 3. Returns its width, or 0. */
static int heading_width(const Phrase *phrase)
{
    const Token *numbers = phrase->tokens + phrase->label;
    int count = phrase->line != 0 && phrase->bracket == 0 ? phrase_numbers(phrase) : 0;

    for (int i = 0; i < count; i++) {
        if (token_number(numbers[i]) != i + (token_number(numbers[0]) == 1))
            return 0;
    }
    return count > 1 ? count : 0;
}

/* Of the lines like ---- that start here, how many are rules? The rest are rows with no queen,
 * which a board needs to be whole. */
static int count_rules(const Phrase *first, int width)
{
    int unsure = 0, sure = 0;

    for (const Phrase *phrase = first;
         phrase->line != 0 && unsure < width && sure / width < MOST_BOARDS_AHEAD;
         phrase = phrase_next(phrase)) {
        bool may_be_rule = phrase_may_be_rule(phrase);
        if (row_read(phrase, 0, width).width != width ||
            (sure > 0 && (may_be_rule || phrase->after_group)))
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
    bool is_lone_queen = top.width == 1 && row_cell(top, 0) == 'Q' && grid->first->label == 0 &&
                         (!grid->first->has_comma || grid->first->bracket != 0);

    if (top.width == 0 || (top.width == 1 && !is_lone_queen) ||
        (grid->labels > 0 && row_label(grid->first) < 0))
        return false;
    grid->width = findings->size = top.width;
    grid->rows = report_if_null(malloc((size_t)top.width * sizeof top));
    grid->rows[0] = top;
    bool is_whole = read_rows(grid, findings) && find_queens(grid, findings);
    free(grid->rows);
    grid->rows = NULL;
    return is_whole;
}

/* Tries each kind of label. If all fail, the one that got furthest says why. */
static bool read_any_grid(const Phrase *first, Findings *findings, Grid *best)
{
    Doubt doubt = {0};

    for (int labels = 0; labels <= 2; labels++) {
        Grid grid = {labels, .first = first, .last = first};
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
    const Phrase *top = heading > 0 ? phrase_next(first) : first;
    Grid grid = {.last = first};
    bool after_blank;

    while (heading > 0 && top->line != 0 && phrase_is_rule(top))
        top = phrase_next(top);
    if (top->line == 0)
        return false;
    int width = phrase_may_be_rule(top) ? row_read(top, 0, 0).width : 0;
    int rules = width > 0 ? count_rules(top, width) : 0;
    for (int i = 0; i < rules; i++)
        top = phrase_next(top);
    if (rules > 0 && heading == 0)
        findings->next = top;
    if ((rules > 0 && heading == 0) || top->line == 0)
        return false;
    if (!read_any_grid(top, findings, &grid)) {
        findings->next = heading == 0 && grid.last != first ? grid.last : phrase_next(first);
        return false;
    }
    /* After `Solution 1:`, even 1 2 3 4 is a board. */
    bool is_title =
        grid.labels == 0 || tokens_of_kind(first->tokens, first->label, TOKEN_NUMBER) > 0;
    if (heading > 0 && (heading != grid.width || (first->label > 0 && is_title)))
        return false;

    const Phrase *below = next_row(grid.last, (Row){0}, &after_blank);
    bool has_footing = !after_blank && below->label == 0 && heading_width(below) == grid.width;
    findings->next =
        phrase_next(has_footing && (heading > 0 || grid.labels > 0) ? below : grid.last);
    return true;
}

static bool resembles(const Phrase *phrase, Setting setting)
{
    int queens = 0, fillers = 0, truths = 0;

    (void)setting;
    if (phrase_may_be_rule(phrase) && phrase->bracket == 0)
        return false;
    for (const Token *token = phrase->tokens; token < phrase->tokens + phrase->count; token++) {
        queens += token_is(*token, "Q");
        fillers +=
            token->length == 0 || (token->length == 1 && token_has_only(*token, "XxOo*#@.-_+~"));
        truths += token_is(*token, "true") || token_is(*token, "false");
        if (token->length >= 4 && token_has_only(*token, "Q.-_?z") && token_count(*token, "Q") > 0)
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
