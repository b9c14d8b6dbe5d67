/* What a class prints. In the grader's build, her printf, puts, fprintf and fputs come here, so
 * that lines meant for debugging cost no time. */
#ifndef EXAMINER_PRINTING_H
#define EXAMINER_PRINTING_H

#include "queen.h"

typedef struct Printout {
    char text[4096];      /* the start of what went to `out` */
    bool wrote_to_stdout; /* as well, or instead */
} Printout;

void printing_capture(Queen *object, Printout *printout);

#endif
