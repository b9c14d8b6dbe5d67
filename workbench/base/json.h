/* The one writer of JSON. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/facts.h"

#include <stdio.h>

/* A group leaves out the facts whose value is not known. Text comes out as ASCII, which is safe
 * inside an HTML script element. Bytes that are not UTF-8 become U+FFFD. */
void json_write(Fact fact, FILE *out);

/* A group as an object, whose first member is `label` with the group's own key as its value. */
void json_write_labelled(const char *label, Fact group, FILE *out);

#endif
