#include "rewrite/edits.h"

#include "util/arena.h"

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

void edits_write(const Token *token, FILE *out)
{
    do {
        fwrite(token->gap, 1, token->gap_length, out);
        for (const Edit *edit = token->before; edit != NULL; edit = edit->inner)
            fprintf(out, " %s ", edit->text);
        fputs(token->replacement != NULL ? token->replacement : token->text, out);
        write_outwards(token->after, out);
    } while (token++->kind != TOKEN_END);
}
