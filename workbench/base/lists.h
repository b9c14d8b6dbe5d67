/* Names in a text, with one separator between each and the next, as in --only advance,print. */
#ifndef BASE_LISTS_H
#define BASE_LISTS_H

#include <stdbool.h>

bool list_has(const char *list, char separator, const char *name);

#endif
