/* Memory that lasts until the program ends. It starts out zero, and running out of it is fatal. */
#ifndef BASE_TOOLS_ARENA_H
#define BASE_TOOLS_ARENA_H

#include "base/tools/report.h"

#include <stdarg.h>

void *arena_take(size_t size);

char *arena_copy(const char *text, size_t length);

PRINTF_LIKE(1) char *arena_format(const char *format, ...);
char *arena_vformat(const char *format, va_list arguments);

#endif
