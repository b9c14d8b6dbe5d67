/* The reader's first step: reduces any file to printable ASCII, with its lines and tabs. */
#ifndef CHECK_TEXT_H
#define CHECK_TEXT_H

#include <stddef.h>

/* Takes UTF-8, Latin-1 or UTF-16. The caller frees the result. */
char *text_simplify(const char *bytes, size_t length);

#endif
