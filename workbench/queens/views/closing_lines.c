#include "base/tools/terminal.h"
#include "queens/boards/format.h"
#include "queens/views/views.h"

#include <string.h>

void view_write_solution(const Event *event, FILE *out)
{
    Solution solution = {.size = event->size};

    memcpy(solution.rows, event->rows, (size_t)event->size * sizeof *event->rows);
    fputs("\nSolution: ", out);
    list_format.write(&solution, out);
    board_format.write(&solution, out);
}

void view_write_outcome(const Totals *totals, uint64_t count, const char *unit, FILE *out)
{
    if (totals->truncated)
        fputs("\nStopped", out);
    else if (totals->solutions == 0)
        fputs("\nNo solution", out);
    else
        fprintf(out, "\n%s solution%s", terminal_numeral(totals->solutions).text,
                terminal_plural(totals->solutions));
    fprintf(out, " after %s %s%s", terminal_numeral(count).text, unit, terminal_plural(count));
    fputs(totals->prints > 0 ? ", not counting print.\n" : ".\n", out);
}
