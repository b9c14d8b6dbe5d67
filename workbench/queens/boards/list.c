#include "queens/boards/format.h"

static void write_list(const Solution *solution, FILE *out)
{
    for (int column = 0; column < solution->size; column++)
        fprintf(out, column == 0 ? "%d" : " %d", solution->rows[column]);
    fputc('\n', out);
}

const Format list_format = {.name = "list", .between = "", .write = write_list};
