/* Turns the backtracker's steps into events. It works out who attacks a square, so that the
 * backtracker need only know that someone does. */
#include "queens/tracer/steps.h"

#include <setjmp.h>
#include <stdlib.h>

typedef struct StepTracer {
    Listener listener;
    View *view;
    bool all;
    int columns[LARGEST_BOARD + 1]; /* of the queen in each row */
    Totals totals;
    jmp_buf stop;
} StepTracer;

static void show(StepTracer *self, const Event *event)
{
    if (!self->view->see(self->view, event))
        longjmp(self->stop, 1);
}

/* The nearest, as in the backtracker's own scan. Row 0 means nobody. */
static Square find_attacker(const StepTracer *self, Square square)
{
    for (int row = square.row - 1; row >= 1; row--) {
        int columns_apart = abs(self->columns[row] - square.column);
        if (columns_apart == 0 || columns_apart == square.row - row)
            return (Square){row, self->columns[row]};
    }
    return (Square){0, 0};
}

static void stepped(Listener *listener, Step step, int row, int column)
{
    StepTracer *self = (StepTracer *)listener;
    Square square = {row, column};

    if (step == STEP_PLACE) {
        self->columns[row] = column;
        show(self, &(Event){EVENT_PLACE, .square = square});
    } else if (step == STEP_REMOVE) {
        show(self, &(Event){EVENT_REMOVE, .square = square});
    } else {
        show(self, &(Event){EVENT_TRY, .square = square, .result = step == STEP_SAFE,
                            .attacker = find_attacker(self, square)});
        self->totals.tries++;
    }
}

static bool show_solution(Listener *listener, const Solution *solution)
{
    StepTracer *self = (StepTracer *)listener;

    self->totals.solutions++;
    show(self, &(Event){EVENT_SOLUTION, .size = solution->size, .rows = solution->rows});
    return self->all;
}

static void search_by_steps(StepTracer *self, const char *name, Solver *solve, int size)
{
    if (setjmp(self->stop) != 0) {
        self->totals.truncated = true;
        return;
    }
    show(self, &(Event){EVENT_START, .engine = name, .size = size});
    solve(size, &self->listener);
}

Totals trace_steps(const char *name, Solver *solve, int size, bool all, View *view)
{
    StepTracer tracer = {{.solved = show_solution, .stepped = stepped}, view, .all = all};

    search_by_steps(&tracer, name, solve, size);
    view->see(view, &(Event){EVENT_END, .totals = tracer.totals});
    return tracer.totals;
}
