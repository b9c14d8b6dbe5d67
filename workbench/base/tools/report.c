#include "base/tools/report.h"

#include "base/tools/terminal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static int first_write_error;

static void write_error(const char *format, va_list arguments)
{
    char message[2048];

    vsnprintf(message, sizeof message, format, arguments);
    fflush(NULL);
    fputs("queens: ", stderr);
    terminal_write_text(stderr, message);
    fputc('\n', stderr);
}

void report_error(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    write_error(format, arguments);
    va_end(arguments);
}

void report_fatal(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    write_error(format, arguments);
    va_end(arguments);
    exit(STATUS_TROUBLE);
}

void *report_if_null(void *block)
{
    if (block == NULL)
        report_fatal("out of memory");
    return block;
}

bool report_writable(FILE *out)
{
    if (!ferror(out))
        return true;
    if (first_write_error == 0)
        first_write_error = errno;
    return false;
}

int report_finish(FILE *out, int status)
{
    fflush(out);
    if (report_writable(out) || first_write_error == EPIPE)
        return status;
    report_error("cannot write the output: %s", strerror(first_write_error));
    return STATUS_TROUBLE;
}
