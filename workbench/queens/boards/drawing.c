#include "queens/boards/drawing.h"

#include "base/tools/terminal.h"

#define LIGHT_SQUARE "\033[38;5;16;48;5;223m"
#define DARK_SQUARE "\033[38;5;16;48;5;137m"
#define PLAIN "\033[0m"

static void write_coloured_square(char mark, bool light, FILE *out)
{
    fputs(light ? LIGHT_SQUARE : DARK_SQUARE, out);
    if (mark == 'Q' && terminal_has_unicode())
        fputs(" ♛ ", out);
    else
        fprintf(out, " %c ", mark != '\0' ? mark : ' ');
}

void drawing_write(const Drawing *drawing, int first_label, FILE *out)
{
    bool colour = terminal_has_colour(out);

    fputs("  ", out);
    for (int column = 0; column < drawing->size; column++)
        fprintf(out, "%3d", column + first_label);
    fputc('\n', out);

    for (int row = 0; row < drawing->size; row++) {
        fprintf(out, colour ? "%2d " : "%2d", row + first_label);
        for (int column = 0; column < drawing->size; column++) {
            char mark = drawing->marks[row][column];
            if (colour)
                write_coloured_square(mark, (row + column) % 2 == 0, out);
            else
                fprintf(out, "  %c", mark != '\0' ? mark : '.');
        }
        fputs(colour ? PLAIN "\n" : "\n", out);
    }
}
