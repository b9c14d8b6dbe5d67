/* How a command ends: its exit status, its errors and the fate of its output. */
#ifndef BASE_TOOLS_REPORT_H
#define BASE_TOOLS_REPORT_H

#include <stdbool.h>
#include <stdio.h>

enum { STATUS_YES = 0, STATUS_NO = 1, STATUS_TROUBLE = 2 };

#if defined(__GNUC__)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, (format_at), (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* Writes one line to stderr, after any pending output. Control characters are made harmless. */
PRINTF_LIKE(1) void report_error(const char *format, ...);

/* The same, then exits with STATUS_TROUBLE. */
PRINTF_LIKE(1) _Noreturn void report_fatal(const char *format, ...);

/* Returns `block`, the result of an allocation, or exits if it is NULL. */
void *report_if_null(void *block);

/* False once a write to `out` has failed. Ask straight after writing, while errno holds why. */
bool report_writable(FILE *out);

/* Flushes `out` and returns `status`, or STATUS_TROUBLE with a message if output was lost.
 * A reader that has seen enough, as `head` does, is no trouble. */
int report_finish(FILE *out, int status);

#endif
