/* The stage that runs whole chains, in step with a plain search of the grader's own. */
#include "cli/terminal.h"
#include "engines/chain.h"
#include "library.h"
#include "scene.h"
#include "stages.h"
#include "trace/trace.h"
#include "views/tally.h"

#include <string.h>

typedef struct Model {
    Listener listener;
    const Exercise *exercise;
    const Trial *trial;
    int column;                   /* the one being filled */
    int rows[LARGEST_TRIAL + 2];  /* 0 before a column's first try */
    int tries[LARGEST_TRIAL + 2]; /* each but the first is a move */
    int solutions;
} Model;

static int swap_ends(int column, int size)
{
    return column == 1 ? size : column == size ? 1 : column;
}

static Queen *make_with_ends_swapped(int column, int size, Queen *neighbor)
{
    Queen *queen = grader_make(swap_ends(column, size), size, neighbor);

    queen->column = column;
    return queen;
}

static bool is_safe(const Model *self, Square square)
{
    for (int column = 1; column < square.column; column++) {
        int role = self->trial->ends_swapped ? swap_ends(column, self->trial->size) : column;
        Square from = {self->rows[column], column};
        if (piece_attack(exercise_piece(self->exercise, role), from, square) != NULL)
            return false;
    }
    return true;
}

static bool next_solution(Model *self)
{
    int size = self->trial->size;

    while (self->column >= 1) {
        int column = self->column, *row = &self->rows[column];
        if (*row == exercise_last_row(self->exercise, column, size)) {
            *row = 0;
            self->column--;
            continue;
        }
        *row = *row == 0 ? exercise_first_row(self->exercise, column) : *row + 1;
        self->tries[column]++;
        if (!is_safe(self, (Square){*row, column}))
            continue;
        if (column == size)
            return true;
        self->column++;
    }
    return false;
}

static void list_rows(char *text, size_t size, const int *rows, int count)
{
    scene_add(text, size, "rows");
    for (int i = 0; i < count; i++)
        scene_add(text, size, " %d", rows[i]);
}

/* Sets the scene for the message that is about to be sent. */
static void expect_next(Model *self)
{
    int size = self->trial->size;
    bool exists = next_solution(self);

    if (self->solutions == 0)
        scene_begin(size, "findSolution to each of %d objects as she joins", size);
    else
        scene_begin(size, "advance to Q%d, after solution %d", size, self->solutions);
    if (self->trial->ends_swapped)
        SCENE_ADD(sent, "; the grader has swapped your first and last objects, so a rook must be "
                        "one by her vtable and not by her column");
    grader_scene->needs_all = self->solutions > 0;
    if (exists)
        list_rows(grader_scene->expected, sizeof grader_scene->expected, self->rows + 1, size);
    else
        SCENE_ADD(expected, "false: no solution is left");
}

static void check_printout(const Model *self, const Solution *solution)
{
    char printed[1024] = "";
    FILE *out = report_if_null(fmemopen(printed, sizeof printed - 1, "w"));
    const char *next = printed;

    scene_begin(solution->size, "print to Q%d, at solution %d", solution->size, self->solutions);
    solution->last->vtable->print(solution->last, out);
    fclose(out);
    for (int column = 1; column <= solution->size; column++) {
        char line[64] = "";
        scene_add(line, sizeof line, "column %d row %d", column, self->rows[column]);
        if (self->exercise->prints_moves)
            scene_add(line, sizeof line, " moves %d", self->tries[column] - 1);
        size_t length = strcspn(next, "\n");
        if (length != strlen(line) || strncmp(next, line, length) != 0) {
            SCENE_ADD(expected, "\"%s\"", line);
            scene_fail("She prints the wrong thing.", "\"%.*s\"", (int)length, next);
        }
        next += length + (next[length] == '\n');
    }
}

static bool compare_solution(Listener *listener, const Solution *solution)
{
    Model *self = (Model *)listener;
    char came[64] = "";

    if (self->column == 0 ||
        memcmp(solution->rows, self->rows + 1, (size_t)solution->size * sizeof(int)) != 0) {
        list_rows(came, sizeof came, solution->rows, solution->size);
        scene_fail("The chain finds the wrong solution.", "%s", came);
    }
    self->solutions++;
    check_printout(self, solution);
    expect_next(self);
    return true;
}

static void run_trial(const Exercise *exercise, const Trial *trial)
{
    Model model = {{.solved = compare_solution}, exercise, trial, .column = 1};

    expect_next(&model);
    sentinel_engine_adopt(trial->ends_swapped ? make_with_ends_swapped : grader_make);
    sentinel_engine.solve(trial->size, &model.listener);
    if (model.solutions != trial->solutions)
        scene_fail("The chain misses a solution.", "false, after %d of the %d solutions",
                   model.solutions, trial->solutions);
    SCENE_ADD(results, "%d solutions at N=%d%s. ", model.solutions, trial->size,
              trial->ends_swapped ? " with your rook moved to the last column" : "");
}

static void count_messages(const Exercise *exercise)
{
    Tally tally;

    scene_begin(8, "findSolution to each of 8 objects as she joins");
    grader_scene->needs_all = false;
    SCENE_ADD(expected, "at most %s messages", terminal_numeral(exercise->most_messages).text);
    tally_init(&tally);
    trace_messages(&sentinel_engine, 8, false, &tally.view);
    if (tally.total > exercise->most_messages)
        scene_fail("The solutions are right, but there are too many messages.",
                   "%s, of which %s are canAttack to a queen", terminal_numeral(tally.total).text,
                   terminal_numeral(tally.to_queens[CAN_ATTACK]).text);
    SCENE_ADD(results, "%s messages to the first. ", terminal_numeral(tally.total).text);
}

void stage_searches(const Exercise *exercise)
{
    for (const Trial *trial = exercise->trials; trial->size > 0; trial++)
        run_trial(exercise, trial);
    if (exercise->most_messages > 0)
        count_messages(exercise);
}
