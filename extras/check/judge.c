#include "check/judge.h"

#include "base/tools/report.h"
#include "queens/boards/drawing.h"

#include <stdlib.h>

enum { ROW, COLUMN, FALLING, RISING, DIRECTIONS };

/* Numbers the lines of each direction from 0 to under 2 * size. */
static int line_through(const Board *board, Spot spot, int direction)
{
    int row = spot.row - board->base, column = spot.column - board->base;
    const int lines[] = {row, column, row - column + board->size, row + column};

    return lines[direction];
}

static bool is_on_board(const Board *board, Spot spot)
{
    int row = spot.row - board->base, column = spot.column - board->base;

    return row >= 0 && row < board->size && column >= 0 && column < board->size;
}

/* Marks the line through `marked`, unless `direction` is DIRECTIONS. */
static void draw(const Board *board, Spot marked, int direction, FILE *out)
{
    int size = board->size, base = board->base;
    Drawing drawing = {.size = size};

    if (size > LARGEST_BOARD)
        return;
    for (int i = 0; direction < DIRECTIONS && i < size * size; i++) {
        Spot spot = {i / size + base, i % size + base};
        if (line_through(board, spot, direction) == line_through(board, marked, direction))
            drawing.marks[i / size][i % size] = '*';
    }
    for (const Spot *queen = board->queens; queen < board->queens + board->count; queen++) {
        if (is_on_board(board, *queen)) {
            char *mark = &drawing.marks[queen->row - base][queen->column - base];
            *mark = direction == DIRECTIONS || *mark == '*' || *mark == 'Q' ? 'Q' : 'q';
        }
    }
    drawing_write(&drawing, base, out);
}

static void explain_attack(const Board *board, Spot queen, int direction, FILE *out)
{
    static const char *const names[] = {"row", "column", "diagonal", "diagonal"};
    const Spot *other = board->queens;

    while (line_through(board, *other, direction) != line_through(board, queen, direction))
        other++;
    fprintf(out, "the queens at row %d, column %d and row %d, column %d share a %s.\n", other->row,
            other->column, queen.row, queen.column, names[direction]);
    draw(board, queen, direction, out);
}

static bool find_attack(const Board *board, FILE *out)
{
    /* Each line's number has a bit for each direction. */
    unsigned char *taken = report_if_null(calloc(2 * (size_t)board->size + 1, 1));
    bool found = false;

    for (int i = 0; i < board->count * DIRECTIONS && !found; i++) {
        Spot queen = board->queens[i / DIRECTIONS];
        int direction = i % DIRECTIONS, line = line_through(board, queen, direction);
        found = taken[line] & 1 << direction;
        taken[line] |= 1 << direction;
        if (found && out != NULL)
            explain_attack(board, queen, direction, out);
    }
    free(taken);
    return found;
}

/* Explains the fault to `out`, unless that is NULL. */
static bool find_fault(const Board *board, int size, FILE *out)
{
    int stray = 0;

    while (stray < board->count && is_on_board(board, board->queens[stray]))
        stray++;
    if (board->size == size && board->total == size && stray == board->count)
        return find_attack(board, out);
    if (out == NULL)
        return true;

    if (board->size != size && board->is_size_certain)
        fprintf(out, "its size is %d, not %d.\n", board->size, size);
    else if (board->total != size)
        fprintf(out, "too %s queens: %d for a board of size %d.\n",
                board->total < size ? "few" : "many", board->total, size);
    else
        fprintf(out, "the queen at row %d, column %d is off the board, which goes from %d to %d.\n",
                board->queens[stray].row, board->queens[stray].column, board->base,
                size - 1 + board->base);
    draw(board, (Spot){0, 0}, DIRECTIONS, out);
    return true;
}

/* Nothing but its length gives a list's size, so a short one may have lost its end. */
static int size_to_judge(const Board *board, int size_before, Doubt *doubt)
{
    if (board->is_size_certain || board->size >= size_before)
        return board->size;
    if (!find_fault(board, board->size, NULL)) {
        doubt->line = board->line;
        snprintf(doubt->text, sizeof doubt->text,
                 "this is right for size %d, but wrong if it is a board of size %d that was cut "
                 "short; say which with --size",
                 board->size, size_before);
    }
    return size_before;
}

void judge_board(Judge *self, const Board *board)
{
    Demands *demands = &self->demands;

    self->boards++;
    if (demands->complete && demands->size == 0)
        demands->size = board->size;
    if (demands->complete && demands->size > LARGEST_COMPLETE) {
        snprintf(self->doubt.text, sizeof self->doubt.text,
                 "--complete goes up to size %d, and this board's is %d", LARGEST_COMPLETE,
                 demands->size);
        return;
    }
    self->size = demands->size > 0 ? demands->size : size_to_judge(board, self->size, &self->doubt);
    bool is_wrong = find_fault(board, self->size, NULL);
    if (is_wrong && self->wrong_boards++ == 0) {
        self->wrong_line = board->line;
        self->wrong_group = board->group;
        fprintf(self->out, "Board %zu, on line %d: ", self->boards, board->line);
        find_fault(board, self->size, self->out);
    }
    if (!is_wrong && demands->complete)
        collection_add(&self->collections[board->series], board);
    self->is_wrong |= is_wrong;
}

void judge_finish(Judge *self, int no_solution_line)
{
    int size = self->demands.size;

    if (no_solution_line != 0 && size == 0) {
        self->doubt = (Doubt){no_solution_line,
                              "`no solution` is right for some sizes only; say which with --size"};
    } else if (no_solution_line != 0 && size != 2 && size != 3) {
        fprintf(self->out, "Line %d says that there is no solution, but size %d has one.\n",
                no_solution_line, size);
        self->is_wrong = true;
    }
    for (Collection *each = self->collections; each < self->collections + SERIES; each++) {
        if (each->count > 0)
            self->is_wrong |= collection_find_faults(each, size, self->out);
        free(each->entries);
    }
}
