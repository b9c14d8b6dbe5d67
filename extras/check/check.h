#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/judge.h"
#include "check/notation.h"

/* Reads and judges the text, in any notation unless `only` names one. Writes the verdict to `out`
 * under the heading `name`, and returns STATUS_YES or STATUS_NO; or sets `doubt`, and returns
 * STATUS_TROUBLE. */
int check_text(const char *name, const Text *text, const Notation *only, Demands demands,
               Doubt *doubt, FILE *out);

#endif
