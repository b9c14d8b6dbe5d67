/* The backtracker's steps, indented by row as a textbook's dry run is. */
#include "base/tools/report.h"
#include "queens/views/views.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct DryRun {
    View view;
    FILE *out;
    uint64_t tries;
} DryRun;

static void write_step(const char *number, const char *verb, Square square, FILE *out)
{
    fprintf(out, "%4s  %*s%s (%d,%d)", number, 2 * (square.row - 1), "", verb, square.row,
            square.column);
}

static void write_try(DryRun *self, const Event *event)
{
    Square attacker = event->attacker;
    char number[24];

    snprintf(number, sizeof number, "%" PRIu64, ++self->tries);
    write_step(number, "try", event->square, self->out);
    if (event->result)
        fputs(": safe\n", self->out);
    else
        fprintf(self->out, ": same %s as (%d,%d)\n",
                attacker.column == event->square.column ? "column" : "diagonal", attacker.row,
                attacker.column);
}

static bool see(View *view, const Event *event)
{
    DryRun *self = (DryRun *)view;

    if (event->kind == EVENT_START) {
        fprintf(self->out, "Backtracking, N=%d. A square is (row,column).\n\n", event->size);
    } else if (event->kind == EVENT_TRY) {
        write_try(self, event);
    } else if (event->kind == EVENT_PLACE || event->kind == EVENT_REMOVE) {
        write_step("", event->kind == EVENT_PLACE ? "place" : "remove", event->square, self->out);
        fputc('\n', self->out);
    } else if (event->kind == EVENT_SOLUTION) {
        view_write_solution(event, self->out);
    } else if (event->kind == EVENT_END) {
        view_write_outcome(&event->totals, event->totals.tries, "square", self->out);
    }
    return report_writable(self->out);
}

View *dry_run_view(const ViewOptions *options)
{
    DryRun *self = report_if_null(malloc(sizeof *self));

    *self = (DryRun){.view.see = see, .out = options->out};
    return &self->view;
}
