/* The views of any program's events. There is one of each at a time. */
#ifndef VIEWS_VIEWS_H
#define VIEWS_VIEWS_H

#include "base/facts.h"

#include <stdio.h>

/* For people: a row for each message, under the message that it is part of. */
FactReader *outline_view(FILE *out, bool unfold);

/* For programs: a line of JSON for each event. docs/trace-reference.md describes the format. */
FactReader *json_lines_view(FILE *out, bool unfold);

#endif
