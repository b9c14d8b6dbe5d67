/* What a class prints. */
#ifndef EXAMINER_PRINTING_H
#define EXAMINER_PRINTING_H

#include "queen.h"

typedef struct Printout {
    char text[4096];      /* the start of what went to `out` */
    bool wrote_to_stdout; /* as well, or instead */
} Printout;

/* Unless `is_heard`, what goes to stdout and stderr is thrown away, and so costs little time. */
void printing_start(bool is_heard);

void printing_capture(Queen *object, Printout *printout);

#endif
