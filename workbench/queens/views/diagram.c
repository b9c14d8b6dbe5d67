#include "queens/views/diagram.h"

#include "base/tools/terminal.h"
#include "queens/chain/chain.h"
#include "queens/tracer/event.h"

#include <stdarg.h>
#include <string.h>

/* A heading stays in sight on a screen of 24 rows. */
enum { LANE_WIDTH = 5, ROWS_PER_HEADING = 22 };

static int number_width(const Diagram *self)
{
    return self->size <= 4 ? 9 : self->size <= 8 ? 15 : 19;
}

/* main stands on the right, so that every message travels leftwards. */
static int position(const Diagram *self, int object)
{
    return LANE_WIDTH * (object == MAIN ? self->size + 1 : object_lane(object));
}

static void write_heading(Diagram *self)
{
    fprintf(self->out, "%*s", number_width(self) + 1,
            self->first == SENTINEL ? "sentinel" : "NULL");
    for (int column = 1; column <= self->size; column++)
        fprintf(self->out, column == 1 ? "    %-*s" : "%-*s", LANE_WIDTH, object_name(column).text);
    fputs("main\n", self->out);
    self->rows_since_heading = 0;
}

static void draw_stroke(char *lanes, Stroke stroke, int start, int end)
{
    static const char alone[] = {[STROKE_SEND] = '@', [STROKE_ANSWER] = '+', [STROKE_MOVE] = '*',
                                 [STROKE_JOIN] = 'o', [STROKE_REMARK] = '!', [STROKE_NONE] = '|'};
    int step = end < start ? -1 : 1;

    if (start == end) {
        lanes[start] = alone[stroke];
        return;
    }
    for (int at = start; at != end; at += step)
        lanes[at] = stroke == STROKE_SEND ? '-' : '.';
    lanes[start] = '+';
    lanes[end] = end < start ? '<' : '>';
}

void diagram_init(Diagram *self, int size, bool has_sentinel, FILE *out)
{
    *self = (Diagram){out, terminal_has_colour(out), size, .first = has_sentinel ? SENTINEL : 1};
    diagram_repeat_heading(self);
}

void diagram_repeat_heading(Diagram *self)
{
    self->rows_since_heading = ROWS_PER_HEADING;
}

void diagram_row(Diagram *self, const char *number, Stroke stroke, int from, int to,
                 const char *format, ...)
{
    static const char *const colours[] = {
        [STROKE_SEND] = "\033[1m",    [STROKE_ANSWER] = "\033[0m",    [STROKE_MOVE] = "\033[1;35m",
        [STROKE_JOIN] = "\033[1;32m", [STROKE_REMARK] = "\033[1;31m", [STROKE_NONE] = "\033[32m"};
    char lanes[LANE_WIDTH * (LARGEST_CHAIN + 1) + 2] = "";
    char remark[1024];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(remark, sizeof remark, format, arguments);
    va_end(arguments);

    memset(lanes, ' ', (size_t)position(self, MAIN));
    lanes[position(self, MAIN)] = '|';
    for (int object = self->first; object <= self->last; object++)
        lanes[position(self, object)] = '|';
    draw_stroke(lanes, stroke, position(self, from), position(self, to));

    if (self->rows_since_heading == ROWS_PER_HEADING)
        write_heading(self);
    self->rows_since_heading++;
    fprintf(self->out, "%s%-*s %s  ", self->colour ? colours[stroke] : "", number_width(self) - 1,
            number, lanes);
    terminal_write_text(self->out, remark);
    fputs(self->colour ? "\033[0m\n" : "\n", self->out);
}
