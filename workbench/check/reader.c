#include "check/reader.h"

#include "check/scanner.h"
#include "check/text.h"
#include "cli/report.h"
#include "count/job.h"
#include "engines/engine.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A lone number that is not yet explained. Two values can be totals, so a third is enough. */
enum { MOST_STRAYS = 3 };

typedef struct Stray {
    long line, value;
} Stray;

typedef struct Reader {
    Scanner scan;
    Reading *reading;
    void (*take)(void *taker, const Board *board);
    void *taker;

    Board board; /* open while its line is not 0 */
    Ints cells;  /* of an open grid */
    int parts;   /* its rows, or the lines of its pairs, so far */
    bool blank;  /* a blank line has come since the last part */
    bool airy;   /* one came between its first two parts, so they may come between all */
    long part_line;
    int on_line;     /* pairs on that line */
    int in_order[2]; /* how many of the first pairs count up in their row, and in their column */

    int rules_foreseen, rule_width; /* so that a run of rules is looked through only once */

    long total, votes_for_zero[NOTATION_COUNT];
    int last_size;
    Stray strays[MOST_STRAYS]; /* all different */
    int stray_count;
} Reader;

PRINTF_LIKE(3) static void fail(Reader *self, long line, const char *format, ...)
{
    va_list arguments;

    if (self->reading->error[0] != '\0')
        return;
    self->reading->error_line = line;
    va_start(arguments, format);
    vsnprintf(self->reading->error, sizeof self->reading->error, format, arguments);
    va_end(arguments);
}

static void add_queen(Reader *self, int row, int column)
{
    ints_add(&self->board.queens, row);
    ints_add(&self->board.queens, column);
}

static void hand_over(Reader *self)
{
    Reading *reading = self->reading;
    Board *board = &self->board;
    bool has_zero = false;

    for (int i = 0; i < board->queens.count; i += board->notation == LIST ? 2 : 1)
        has_zero |= board->queens.at[i] == 0;
    /* A lone queen is what is left of any board whose empty squares or other lines are lost. */
    if (board->size == 1 && self->total > 0)
        fail(self, board->line,
             "a single queen stands alone here: a board of size 1, or a part of "
             "a larger one? Print empty squares as dots");
    if (self->take != NULL) {
        self->take(self->taker, board);
    } else {
        long votes = self->votes_for_zero[board->notation] += has_zero ? 1 : -1;
        if (votes != 0 && (board->notation == LIST || board->notation == PAIRS))
            reading->base[board->notation] = votes < 0;
        reading->boards[board->notation]++;
        reading->largest = board->size > reading->largest ? board->size : reading->largest;
        if (self->total == 0 || board->size < reading->smallest)
            reading->smallest = board->size;
    }
    self->total++;
    self->last_size = board->size;
    board->line = board->queens.count = self->cells.count = self->parts = self->scan.width = 0;
}

static void close_board(Reader *self)
{
    Board *board = &self->board;

    if (board->line == 0)
        return;
    if (board->notation == GRID)
        fail(self, board->line, "the board that starts here has %d cells across, but only %d down",
             board->size, self->parts);
    board->size = board->queens.count / 2;
    hand_over(self);
}

/* Opens a board, or goes on with the open one. */
static void add_part(Reader *self, Notation notation)
{
    if (self->board.notation != notation || self->scan.after_group ||
        (self->blank && self->parts > 1 && !self->airy))
        close_board(self);
    if (self->board.line == 0) {
        self->board.notation = notation;
        self->board.line = self->scan.line;
        self->in_order[0] = self->in_order[1] = 1;
    }
    self->airy = self->parts == 1 ? self->blank : self->airy;
    self->blank = false;
    self->parts++;
}

/* Q, or the symbol of the grids before; or else whichever is least like an empty square. */
static int choose_queen_symbol(Reader *self, const int *counts)
{
    int best = 0, rivals = 0;

    if (counts['Q'] > 0 || self->reading->queen_symbol != '\0')
        return counts['Q'] > 0 ? 'Q' : self->reading->queen_symbol;
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        if (counts[symbol] == 0 || strchr(".-_0", symbol) != NULL)
            continue;
        rivals = best != 0 && counts[symbol] == counts[best];
        best = best == 0 || counts[symbol] < counts[best] ? symbol : best;
    }
    if (rivals > 0)
        fail(self, self->board.line, "either of two symbols could be the queen; print her as Q");
    return best != 0 && (best == '1' || counts[best] < self->cells.count) ? best : 'Q';
}

static void finish_grid(Reader *self)
{
    int counts[128] = {0}, empty[2] = {0}, size = self->board.size;

    for (int i = 0; i < self->cells.count; i++)
        counts[self->cells.at[i] = self->cells.at[i] == 'q' ? 'Q' : self->cells.at[i]]++;
    int queen = choose_queen_symbol(self, counts);
    self->reading->queen_symbol = (char)queen;
    for (int i = 0; i < self->cells.count; i++) {
        /* Light and dark squares may each have a symbol of their own. */
        int symbol = self->cells.at[i], *shade = &empty[(i / size + i % size) % 2];
        if (symbol == queen)
            add_queen(self, i / size + 1, i % size + 1);
        else if (*shade == 0)
            *shade = symbol;
        else if (*shade != symbol)
            fail(self, self->board.line,
                 "this board has both '%c' and '%c' besides its queens; is "
                 "one of them a queen too?",
                 *shade, symbol);
    }
    hand_over(self);
}

static bool is_uniform(const Scanner *scan)
{
    const Ints *cells = &scan->values;

    for (int i = 1; i < cells->count; i++) {
        if (cells->at[i] != cells->at[0])
            return false;
    }
    return strchr(cells->count <= 3 ? "-_=~*#+." : "-_=~*#+", cells->at[0]) != NULL;
}

/* Counts the rows of `width` cells that come next, up to two boards. */
static int rows_ahead(const Reader *self, int width, int *uniform_first)
{
    Scanner scan = self->scan;
    int rows = 0;

    scan.values = (Ints){0};
    scan.width = width;
    *uniform_first = 0;
    for (int lines = 0; rows < 2 * width && lines < 4 * width + 8 && scanner_advance(&scan);
         lines++) {
        if (scan.kind == PIECE_ROW && scan.values.count == width)
            *uniform_first += rows++ == *uniform_first && is_uniform(&scan);
        else if (scan.kind != PIECE_NOTHING && scan.kind != PIECE_RULE &&
                 !(scan.kind == PIECE_ROW && is_uniform(&scan) && rows == 0 && lines < 2))
            break;
    }
    free(scan.values.at);
    return rows;
}

/* ---- is a rule, unless a board needs it as a row with no queen. */
static bool is_rule(Reader *self)
{
    const Ints *cells = &self->scan.values;
    int uniform;

    if (!is_uniform(&self->scan) ||
        memchr(self->scan.start, '|', (size_t)(self->scan.end - self->scan.start)) != NULL)
        return false;
    if (self->board.line != 0 && self->board.notation == GRID) {
        bool symbol_in_use = false;
        for (int i = 0; i < self->board.size; i++)
            symbol_in_use |= self->cells.at[i] == cells->at[0];
        return cells->count != self->board.size || !symbol_in_use;
    }
    if (self->rules_foreseen > 0 && cells->count == self->rule_width) {
        self->rules_foreseen--;
        return true;
    }
    int rows = rows_ahead(self, cells->count, &uniform);
    bool empty_board = cells->count > 1 && uniform + 1 >= cells->count;
    if (empty_board || (rows > uniform && rows - uniform < cells->count))
        return false;
    self->rules_foreseen = uniform;
    self->rule_width = cells->count;
    return true;
}

static void read_row(Reader *self)
{
    const Ints *cells = &self->scan.values;

    add_part(self, GRID);
    if (self->parts == 1)
        self->board.size = self->scan.width = cells->count;
    if (cells->count != self->board.size) {
        fail(self, self->scan.line, "this row has %d cells, but the row on line %ld has %d",
             cells->count, self->board.line, self->board.size);
        return;
    }
    for (int i = 0; i < cells->count; i++)
        ints_add(&self->cells, cells->at[i]);
    if (self->parts == self->board.size)
        finish_grid(self);
}

/* 1 2 3 4 numbers the columns if a grid of that width is beside it. */
static bool is_heading(Reader *self, bool after_grid)
{
    const Ints *numbers = &self->scan.values;
    int uniform;

    for (int i = 0; i < numbers->count; i++) {
        if (numbers->at[i] != numbers->at[0] + i || abs(numbers->at[0]) > 1)
            return false;
    }
    if (rows_ahead(self, numbers->count, &uniform) == uniform)
        return after_grid && numbers->count == self->last_size;
    self->scan.width = numbers->count;
    return true;
}

static void read_list(Reader *self)
{
    add_part(self, LIST);
    for (int i = 0; i < self->scan.values.count; i++)
        add_queen(self, self->scan.values.at[i], i + self->reading->base[LIST]);
    close_board(self);
}

static void read_pairs(Reader *self, Notation notation)
{
    const Ints *values = &self->scan.values, *queens = &self->board.queens;

    if (self->scan.line != self->part_line) {
        if (self->on_line > 1 && !self->scan.continues)
            close_board(self);
        self->on_line = 0;
    }
    self->part_line = self->scan.line;
    self->on_line += values->count / 2;
    for (int i = 0; i < values->count; i += 2) {
        /* With nothing between two boards, the second shows by starting to count again. */
        for (int k = 0; k < 2 && queens->count > 2 && self->on_line == 1; k++) {
            if (self->in_order[k] == queens->count / 2 && values->at[i + k] == queens->at[k] &&
                self->in_order[k] >= 4)
                close_board(self);
        }
        if (i == 0)
            add_part(self, notation);
        for (int k = 0, count = queens->count / 2; k < 2 && count > 0; k++)
            self->in_order[k] +=
                self->in_order[k] == count && values->at[i + k] == queens->at[k] + count;
        add_queen(self, values->at[i], values->at[i + 1]);
    }
}

static void note_stray(Reader *self, long value)
{
    for (int i = 0; i < self->stray_count; i++) {
        if (self->strays[i].value == value)
            return;
    }
    if (self->stray_count < MOST_STRAYS)
        self->strays[self->stray_count++] = (Stray){self->scan.line, value};
}

/* A number alone is a list of digits, a board's size or index, or a total. */
static void read_number(Reader *self)
{
    const Ints *digits = &self->scan.values;
    long value = 0;

    for (int i = 0; i < digits->count && i < 9; i++)
        value = value * 10 + digits->at[i];
    bool like_last = self->board.notation == LIST && digits->count == self->last_size;
    /* The whole answer for N=1 is 1, or [0]. */
    const char *rest = self->scan.end;
    bool is_whole_answer = self->total == 0 && digits->count == 1 &&
                           (value == 1 || (value == 0 && *rest == CUT)) &&
                           rest[strspn(rest, " \n\v\f")] == '\0';
    if (digits->count >= 4 ? self->reading->digits || like_last
                           : self->reading->digits && is_whole_answer) {
        read_list(self);
    } else if (value != self->total && value != self->total + 1 &&
               (self->total > 0 || digits->count >= 4)) {
        note_stray(self, value);
    }
}

static void read_piece(Reader *self, bool *after_grid)
{
    Scanner *scan = &self->scan;
    PieceKind kind = scan->kind == PIECE_ROW && is_rule(self) ? PIECE_RULE : scan->kind;
    bool in_grid = self->board.line != 0 && self->board.notation == GRID;

    if (kind == PIECE_NOTHING) {
        self->blank = true;
    } else if (kind == PIECE_ROW) {
        read_row(self);
    } else if (kind == PIECE_DAMAGED || (in_grid && kind != PIECE_RULE)) {
        char quote[48];
        snprintf(quote, sizeof quote, "%.*s", (int)strcspn(scan->start, "\n\r\v\f"), scan->start);
        if (in_grid)
            fail(self, scan->line, "'%s' is not row %d of the %d that start on line %ld", quote,
                 self->parts + 1, self->board.size, self->board.line);
        fail(self, scan->line, "'%s' looks like part of a board, but cannot be read as one", quote);
    } else if (kind == PIECE_PAIRS || kind == PIECE_SQUARES) {
        read_pairs(self, kind == PIECE_PAIRS ? PAIRS : SQUARES);
    } else if (!in_grid) {
        close_board(self);
        if (kind == PIECE_LIST && !is_heading(self, *after_grid))
            read_list(self);
        else if (kind == PIECE_NUMBER)
            read_number(self);
        else if (kind == PIECE_NO_SOLUTION)
            self->reading->no_solution_line = scan->line;
    }
    *after_grid = kind == PIECE_ROW || (*after_grid && kind == PIECE_RULE);
}

/* Among lists, a lone number that is no total may be all that is left of a board. */
static void explain_stray(Reader *self, Stray stray)
{
    enum { QUICK_TO_COUNT = 14 };
    CountJob job = {self->last_size, .kernel = kernel_fastest(), .threads = 1, .shard = 1,
                    .shards = 1};

    if (self->reading->boards[LIST] == 0 || stray.value == self->total ||
        (job.size >= 1 && job.size <= QUICK_TO_COUNT &&
         (uint64_t)stray.value == engine_count(&fast_engine, &job)))
        return;
    fail(self, stray.line,
         "%ld stands alone: it is no count of the boards, so it may be a "
         "board that was cut off",
         stray.value);
}

static long read_all(const char *text, Reading *reading, void (*take)(void *, const Board *),
                     void *taker)
{
    Reader reader = {{text, .next_line = 1}, reading, take, .taker = taker};
    bool after_grid = false;

    reading->queen_symbol = '\0';
    while (reading->error[0] == '\0' && scanner_advance(&reader.scan))
        read_piece(&reader, &after_grid);
    close_board(&reader);
    for (int i = 0; take == NULL && i < reader.stray_count; i++)
        explain_stray(&reader, reader.strays[i]);
    free(reader.scan.values.at);
    free(reader.board.queens.at);
    free(reader.cells.at);
    return reader.total;
}

void reader_read(const char *text, Reading *reading, void (*take)(void *taker, const Board *board),
                 void *taker)
{
    *reading = (Reading){.base = {1, 1, 1, 1}};
    long total = read_all(text, reading, NULL, NULL);

    if (total == 0 && reading->error[0] == '\0') {
        reading->digits = true;
        total = read_all(text, reading, NULL, NULL);
    }
    if (total == 0 && reading->no_solution_line == 0 && reading->error[0] == '\0')
        snprintf(reading->error, sizeof reading->error,
                 "there is no board here; `queens check --help` lists the notations");
    if (reading->error[0] == '\0')
        read_all(text, reading, take, taker);
}
