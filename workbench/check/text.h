/* The reader's first step: reduces any file to printable ASCII, cut into pieces. */
#ifndef CHECK_TEXT_H
#define CHECK_TEXT_H

#include <stddef.h>

/* Besides '\n', the result holds these. Its lines are the file's lines. */
#define CUT '\v'     /* a bracket or a quote stood here */
#define OUTER '\f'   /* a bracket that closes a group of groups */
#define WRAPPED '\r' /* a line break inside a bracketed list of numbers */

/* Takes UTF-8, Latin-1 or UTF-16. The caller frees the result. */
char *text_simplify(const char *bytes, size_t length);

#endif
