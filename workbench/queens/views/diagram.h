/* Draws the rows of a sequence diagram in text: a number, the lanes, and a remark. */
#ifndef QUEENS_VIEWS_DIAGRAM_H
#define QUEENS_VIEWS_DIAGRAM_H

#include "base/tools/report.h"

typedef enum Stroke {
    STROKE_SEND,   /* <----+ or, to self, @ */
    STROKE_ANSWER, /* + - -> */
    STROKE_MOVE,   /* * */
    STROKE_JOIN,   /* o */
    STROKE_REMARK, /* ! */
    STROKE_NONE,
} Stroke;

typedef struct Diagram {
    FILE *out;
    bool colour;
    int size;
    int first, last; /* the objects that have joined */
    int rows_since_heading;
} Diagram;

void diagram_init(Diagram *self, int size, bool has_sentinel, FILE *out);

/* Names the lanes again before the next row. */
void diagram_repeat_heading(Diagram *self);

/* `from` and `to` are objects, numbered as in events. */
PRINTF_LIKE(6)
void diagram_row(Diagram *self, const char *number, Stroke stroke, int from, int to,
                 const char *format, ...);

#endif
