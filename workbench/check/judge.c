#include "check/judge.h"

#include "check/collection.h"
#include "check/text.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "formats/drawing.h"

#include <stdlib.h>

typedef struct Judge {
    Demands demands;
    Reading *reading;
    long boards, wrong;
    int size_before;
    FILE *findings; /* takes the explanation of the first wrong board */
    Collection collections[NOTATION_COUNT];
} Judge;

enum { ROW, COLUMN, FALLING, RISING, DIRECTIONS };

/* Numbers the lines of each direction from 0 to under 2 * size. Squares count from 0. */
static int line_through(int row, int column, int direction, int size)
{
    const int lines[] = {row, column, row - column + size, row + column};
    return lines[direction];
}

/* Marks the line through queen `marked`, unless `direction` is DIRECTIONS. */
static void draw(const Board *board, int base, int marked, int direction, FILE *out)
{
    const int *at = board->queens.at;
    int size = board->size;
    Drawing drawing = {.size = size};

    if (size > LARGEST_BOARD)
        return;
    for (int i = 0; direction < DIRECTIONS && i < size * size; i++) {
        if (line_through(i / size, i % size, direction, size) ==
            line_through(at[marked] - base, at[marked + 1] - base, direction, size))
            drawing.marks[i / size][i % size] = '*';
    }
    for (int i = 0; i < board->queens.count; i += 2) {
        int row = at[i] - base, column = at[i + 1] - base;
        if (row >= 0 && row < size && column >= 0 && column < size) {
            char *mark = &drawing.marks[row][column];
            *mark = direction == DIRECTIONS || *mark == '*' || *mark == 'Q' ? 'Q' : 'q';
        }
    }
    drawing_write(&drawing, base, out);
}

static bool find_attack(const Board *board, int base, FILE *out)
{
    static const char *const names[] = {"row", "column", "diagonal", "diagonal"};
    const int *at = board->queens.at;
    size_t lines = 2 * (size_t)board->size;
    int *holders = report_if_null(calloc(DIRECTIONS * lines, sizeof(int))); /* an index plus 1 */
    bool found = false;

    for (int i = 0; i < board->queens.count && !found; i += 2) {
        for (int direction = 0; direction < DIRECTIONS && !found; direction++) {
            int line = line_through(at[i] - base, at[i + 1] - base, direction, board->size);
            int *holder = &holders[(size_t)direction * lines + (size_t)line];
            found = *holder != 0;
            if (found && out != NULL) {
                fprintf(out, "the queens at row %d, column %d and row %d, column %d share a %s.\n",
                        at[*holder - 1], at[*holder], at[i], at[i + 1], names[direction]);
                draw(board, base, i, direction, out);
            }
            *holder = i + 1;
        }
    }
    free(holders);
    return found;
}

/* Explains the fault to `out`, unless that is NULL. */
static bool find_fault(const Board *board, int base, int wanted_size, FILE *out)
{
    int queens = board->queens.count / 2, size = wanted_size > 0 ? wanted_size : board->size;
    int stray = 0;

    while (stray < 2 * queens && board->queens.at[stray] >= base &&
           board->queens.at[stray] < size + base)
        stray++;
    if (board->size == size && queens == size && stray == 2 * queens)
        return find_attack(board, base, out);
    if (out == NULL)
        return true;

    if (board->size != size && board->notation == GRID)
        fprintf(out, "its size is %d, not %d.\n", board->size, size);
    else if (queens != size)
        fprintf(out, "too %s queens: %d for a board of size %d.\n", queens < size ? "few" : "many",
                queens, size);
    else
        fprintf(out, "the queen at row %d, column %d is off the board, which goes from %d to %d.\n",
                board->queens.at[stray & ~1], board->queens.at[stray | 1], base, size - 1 + base);
    draw(board, base, 0, DIRECTIONS, out);
    return true;
}

static void take(void *taker, const Board *board)
{
    Judge *self = taker;
    Reading *reading = self->reading;
    int base = reading->base[board->notation];

    self->boards++;
    if (self->demands.complete && self->demands.size == 0)
        self->demands.size = board->size;

    /* Nothing but its length gives a list's size, so a short one may have lost its end. */
    int size = self->demands.size;
    if (size == 0 && board->notation != GRID && board->size < self->size_before) {
        size = self->size_before;
        if (!find_fault(board, base, 0, NULL)) {
            reading->error_line = board->line;
            snprintf(
                reading->error, sizeof reading->error,
                "this is right for size %d, but wrong if it is a board of size %d that was cut "
                "short; say which with --size",
                board->size, size);
        }
    }
    self->size_before = size > 0 ? size : board->size;

    if (!find_fault(board, base, size, NULL)) {
        if (self->demands.complete && size <= LARGEST_COMPLETE)
            collection_add(&self->collections[board->notation], board, base);
    } else if (self->wrong++ == 0) {
        fprintf(self->findings, "Board %ld, on line %ld: ", self->boards, board->line);
        find_fault(board, base, size, self->findings);
    }
}

static void describe(const Judge *self, FILE *out)
{
    static const char *const names[] = {"a grid", "the row in each column", "(row, column) pairs",
                                        "chess squares"};
    const Reading *reading = self->reading;
    const char *joint = ", as ";

    if (self->boards == 0) {
        fputs("read `no solution`.\n", out);
        return;
    }
    fprintf(out, "read %s board%s of size %d", terminal_numeral((uint64_t)self->boards).text,
            terminal_plural((uint64_t)self->boards), reading->smallest);
    if (reading->largest > reading->smallest)
        fprintf(out, " to %d", reading->largest);
    for (int notation = 0; notation < NOTATION_COUNT; notation++) {
        if (reading->boards[notation] == 0)
            continue;
        fprintf(out, "%s%s", joint, names[notation]);
        if (notation == GRID && reading->queen_symbol != 'Q')
            fprintf(out, " (taking '%c' for the queen)", reading->queen_symbol);
        if (notation == LIST || notation == PAIRS)
            fprintf(out, " (%scounting from %d)", reading->digits ? "one digit each, " : "",
                    reading->base[notation]);
        joint = " and as ";
    }
    fputs(".\n", out);
}

/* Whatever is wrong with the text as a whole. */
static bool find_other_faults(Judge *self)
{
    Reading *reading = self->reading;
    int size = self->demands.size;
    bool found = false;

    if (reading->no_solution_line != 0 && size == 0) {
        reading->error_line = reading->no_solution_line;
        snprintf(reading->error, sizeof reading->error,
                 "`no solution` is right for some sizes only; say which with --size");
    } else if (self->demands.complete && size > LARGEST_COMPLETE) {
        snprintf(reading->error, sizeof reading->error,
                 "--complete goes up to size %d, and this board's is %d", LARGEST_COMPLETE, size);
    } else if (reading->no_solution_line != 0 && size != 2 && size != 3) {
        fprintf(self->findings, "Line %ld says that there is no solution, but size %d has one.\n",
                reading->no_solution_line, size);
        found = true;
    }
    /* A solver may print each solution in two notations. */
    for (int notation = 0; notation < NOTATION_COUNT; notation++) {
        Collection *collection = &self->collections[notation];
        if (collection->count > 0)
            found |=
                collection_find_faults(collection, size, reading->base[notation], self->findings);
        free(collection->entries);
    }
    return found;
}

int judge_text(const char *name, const char *bytes, size_t length, Demands demands,
               Reading *reading, FILE *out)
{
    char *text = text_simplify(bytes, length), *findings = NULL;
    size_t findings_length;
    Judge judge = {demands, reading,
                   .findings = report_if_null(open_memstream(&findings, &findings_length))};

    reader_read(text, reading, take, &judge);
    bool wrong = find_other_faults(&judge) || judge.wrong > 0;
    fclose(judge.findings);
    if (reading->error[0] == '\0') {
        terminal_write_text(out, name);
        fputs(": ", out);
        describe(&judge, out);
        fputs(findings, out);
        terminal_write_text(out, name);
        if (judge.wrong > 0 && judge.boards > 1)
            fprintf(out, ": WRONG: %ld of the %ld boards.\n", judge.wrong, judge.boards);
        else
            fputs(wrong              ? ": WRONG.\n"
                  : demands.complete ? ": right, and complete.\n"
                                     : ": right.\n",
                  out);
    }
    free(findings);
    free(text);
    return reading->error[0] != '\0' ? STATUS_TROUBLE : wrong ? STATUS_NO : STATUS_YES;
}
