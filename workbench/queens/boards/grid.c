#include "queens/boards/format.h"

static void write_grid(const Solution *solution, FILE *out)
{
    for (int row = 1; row <= solution->size; row++) {
        for (int column = 0; column < solution->size; column++)
            fputc(solution->rows[column] == row ? 'Q' : '.', out);
        fputc('\n', out);
    }
}

const Format grid_format = {.name = "grid", .between = "\n", .write = write_grid};
