#include "instrument/instrument.h"

#include "base/tools/arena.h"
#include "instrument/describe.h"
#include "instrument/edits.h"
#include "instrument/parser.h"
#include "instrument/tables.h"
#include "watcher/hooks.h"

#include <string.h>

static Export *exports_among(const Symbol *symbol)
{
    Export *exports = NULL;

    for (; symbol != NULL; symbol = symbol->previous) {
        if (!symbol->is_defined || symbol->is_static || symbol->is_inline_only)
            continue;
        Export *export = arena_take(sizeof *export);
        *export = (Export){symbol->name->text, symbol->first_seen_in->quoted, exports};
        exports = export;
    }
    return exports;
}

static bool has_pragma_pack(const Token *token)
{
    for (; token->kind != TOKEN_END; token++) {
        if (!token->file->is_system && strstr(token->gap, "#pragma pack") != NULL)
            return true;
    }
    return false;
}

Copy instrument_read(const char *text, int origin, bool checks_reads)
{
    Parser *parser = arena_take(sizeof *parser);
    Copy copy = {.origin = origin, .parser = parser};

    parser->tokens = parser->at = tokens_read(text);
    if (parser->tokens == NULL)
        return copy;
    parser->is_students = origin == WATCH__STUDENT;
    parser->checks_reads = checks_reads;
    parser->has_pragma_pack = has_pragma_pack(parser->tokens);
    copy.is_whole = translation_unit(parser);
    while (parser->depth > 0)
        close_scope(parser);
    copy.globals = parser->symbols;
    copy.exports = exports_among(copy.globals);
    close_scope(parser);
    return copy;
}

void instrument_write(const Copy *copy, FILE *out)
{
    describe_structs(copy->parser);
    tables_declare(copy->parser, out);
    edits_write(copy->parser->tokens, out);
    tables_define(copy->parser, copy->globals, copy->origin, out);
}
