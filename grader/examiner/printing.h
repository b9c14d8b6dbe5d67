/* What a class prints. */
#ifndef EXAMINER_PRINTING_H
#define EXAMINER_PRINTING_H

#include "queen.h"

typedef struct Printout {
    char text[4096];      /* the start of what went to `out` */
    bool wrote_to_stdout; /* as well, or instead */
} Printout;

/* Throws away what goes to stdout and stderr, so that lines for debugging cost little time. */
void printing_silence(void);

void printing_capture(Queen *object, Printout *printout);

#endif
