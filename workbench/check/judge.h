/* Decides whether boards are solutions. It knows nothing of how they were written. */
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/reader.h"

#include <stdio.h>

/* Listing every solution takes a moment up to here, and each fits in 64 bits. */
enum { LARGEST_COMPLETE = 14 };

typedef struct Demands {
    int size; /* 0 for any */
    bool complete;
} Demands;

/* Reads and judges `bytes`. Writes the verdict to `out` under the heading `name`, and returns
 * STATUS_YES or STATUS_NO; or leaves an error in `reading`, and returns STATUS_TROUBLE. */
int judge_text(const char *name, const char *bytes, size_t length, Demands demands,
               Reading *reading, FILE *out);

#endif
