#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/facts.h"

#include <stdio.h>

/* Writes any bytes as a JSON string in ASCII, which is also safe inside an HTML script element.
 * Bytes that are not UTF-8 become U+FFFD. */
void json_write_bytes(const char *bytes, size_t length, FILE *out);
void json_write_string(const char *text, FILE *out);

/* Writes ,"key":value for each fact of the group whose value is known. */
void json_write_facts(Fact group, FILE *out);

#endif
