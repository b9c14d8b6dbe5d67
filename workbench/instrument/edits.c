#include "instrument/edits.h"

#include "base/tools/arena.h"

#include <string.h>

static Edit *edit_of(Edit *inner, const char *format, va_list arguments)
{
    Edit *edit = arena_take(sizeof *edit);

    *edit = (Edit){arena_vformat(format, arguments), inner};
    return edit;
}

void edit_before(Token *token, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    token->before = edit_of(token->before, format, arguments);
    va_end(arguments);
}

void edit_after(Token *token, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    token->after = edit_of(token->after, format, arguments);
    va_end(arguments);
}

static void write_outwards(const Edit *edit, FILE *out)
{
    if (edit == NULL)
        return;
    write_outwards(edit->inner, out);
    fprintf(out, " %s ", edit->text);
}

/* gcc puts line markers round each use of a system macro, such as NULL, and then takes what lies
 * between for different files. AddressSanitizer would not know a variable's line. */
static void write_gap(const Token *token, FILE *out)
{
    const Token *previous = token - 1;
    const char *gap = token->gap;
    bool is_only_markers = strstr(gap, "# ") != NULL && strstr(gap, "#pragma") == NULL;

    if (!is_only_markers || token->file != previous->file || token->line < previous->line) {
        fputs(gap, out);
        return;
    }
    for (int line = previous->line; line < token->line; line++)
        fputc('\n', out);
    fputc(' ', out);
}

void edits_write(const Token *token, FILE *out)
{
    do {
        write_gap(token, out);
        for (const Edit *edit = token->before; edit != NULL; edit = edit->inner)
            fprintf(out, " %s ", edit->text);
        fputs(token->replacement != NULL ? token->replacement : token->text, out);
        write_outwards(token->after, out);
    } while (token++->kind != TOKEN_END);
}
