#include "queens/boards/drawing.h"
#include "queens/boards/format.h"

static void write_board(const Solution *solution, FILE *out)
{
    Drawing drawing = {.size = solution->size};

    for (int column = 0; column < solution->size; column++)
        drawing.marks[solution->rows[column] - 1][column] = 'Q';
    drawing_write(&drawing, 1, out);
}

const Format board_format = {
    .name = "board",
    .between = "\n",
    .titled = true,
    .write = write_board,
};
