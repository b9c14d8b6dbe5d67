#include "printing.h"

#include "record.h"
#include "send.h"

#include <stdarg.h>
#include <string.h>
#include <unistd.h>

static bool wrote_to_stdout;

void printing_capture(Queen *object, Printout *printout)
{
    memset(printout, 0, sizeof *printout);
    FILE *out = fmemopen(printout->text, sizeof printout->text - 1, "w");
    if (out == NULL)
        _exit(EXAMINER_TROUBLE);
    wrote_to_stdout = false;
    send_message(object, PRINT, (Square){0, 0}, out);
    printout->wrote_to_stdout = wrote_to_stdout;
    fclose(out);
}

static bool is_stray(const FILE *stream)
{
    wrote_to_stdout |= stream == stdout;
    return stream == stdout || stream == stderr;
}

int quiet_printf(const char *format, ...)
{
    (void)format;
    return is_stray(stdout);
}

int quiet_puts(const char *text)
{
    (void)text;
    return is_stray(stdout);
}

int quiet_fprintf(FILE *stream, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    int written = is_stray(stream) ? 0 : vfprintf(stream, format, arguments);
    va_end(arguments);
    return written;
}

int quiet_fputs(const char *text, FILE *stream)
{
    return is_stray(stream) ? 0 : fputs(text, stream);
}
