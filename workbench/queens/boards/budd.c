#include "queens/boards/format.h"
#include "queens/chain/chain.h"

static void write_budd(const Solution *solution, FILE *out)
{
    /* A chain prints itself, so that a class which overrides print is heard. */
    if (solution->last != NULL) {
        chain_print(solution->last, out);
        return;
    }
    for (int column = 1; column <= solution->size; column++)
        fprintf(out, "column %d row %d\n", column, solution->rows[column - 1]);
}

const Format budd_format = {.name = "budd", .between = "\n", .write = write_budd};
