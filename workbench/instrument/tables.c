#include "instrument/tables.h"

#include "base/tools/arena.h"
#include "instrument/describe.h"
#include "instrument/insert.h"
#include "watcher/hooks.h"

static const char *quoted(const char *text)
{
    return text != NULL ? arena_format("\"%s\"", text) : "0";
}

void tables_declare(const Parser *parser, FILE *out)
{
    fprintf(out, "static struct watch__function watch__functions[%d];\n",
            parser->definition_count + 1);
    fprintf(out, "static const struct watch__site watch__sites[%d];\n", parser->site_count + 1);
    fprintf(out, "static struct watch__access watch__accesses[%d];\n", parser->access_count + 1);
}

static void write_datum(const char *name, const Type *type, FILE *out)
{
    fprintf(out, "{\"%s\", %s}, ", name, describe_parameter(type));
}

/* The compiler drops an inline function that is not used, and all that it needs. */
static bool has_code(const Symbol *function)
{
    if (function->is_static && function->is_inline)
        return function->name->addresses_taken > 0;
    return !function->is_inline_only;
}

static void write_function(const Definition *function, int origin, FILE *out)
{
    const Symbol *symbol = function->symbol;
    const Member *each = function->type->parameters;

    fprintf(out, "[%d] = {\"%s\", %s, %d, %d, %d, (watch__code)%s, %d, (struct watch__datum[]){",
            function->number, symbol->name->text, function->brace->file->quoted,
            function->brace->line, function->brace->mate->line, origin,
            has_code(symbol) ? symbol->name->text : "0", symbol->name->addresses_taken > 0);
    for (int i = 0; i < WATCH__MOST_ARGUMENTS && each != NULL; i++, each = each->next) {
        if (each->name != NULL)
            write_datum(each->name->text, each->type, out);
        else
            write_datum("", type_basic(TYPE_UNKNOWN), out);
    }
    fputs("{0}}, ", out);
    write_datum("result", function->type->target, out);
    each = function->type->parameters;
    fprintf(out, "%s},\n", describe_global_reference(each != NULL ? each->taken_as : NULL));
}

static void write_site(const CallSite *site, int number, FILE *out)
{
    bool has_owner = site->owner != NULL && site->owner->name != NULL;
    const char *table = has_owner ? site->owner->name : "";
    const Record *sized = site->sized != NULL ? type_struct(type_item(site->sized)) : NULL;

    fprintf(out, "[%d] = {%d, %d, %s, %s, %d, %s, %d, &watch__functions[%d]},\n", number,
            site->line, site->way, quoted(site->slot), quoted(site->is_member ? table : NULL),
            site->sized != NULL,
            describe_global_reference(sized != NULL && !sized->is_union ? sized : NULL),
            site->is_from_object, site->function);
}

/* The preprocessor's own files have names such as <built-in>. */
static void write_paths(const Parser *parser, int origin, FILE *out)
{
    fputs("};\nstatic const char *const watch__paths[] = {", out);
    for (const SourceFile *file = tokens_files(parser->tokens); file != NULL; file = file->next) {
        if (origin == WATCH__STUDENT && !file->is_system && file->quoted[1] != '<')
            fprintf(out, "%s, ", file->quoted);
    }
    fputs("0};\n", out);
}

static void write_accesses(const Parser *parser, FILE *out)
{
    fprintf(out, "static struct watch__access watch__accesses[] = {[%d] = {0},\n",
            parser->access_count);
    for (const Access *each = parser->accesses; each != NULL; each = each->next)
        fprintf(out, "[%d] = {\"%s\", %d, %s, %s, %s},\n", each->number, each->name, each->purpose,
                quoted(each->slot),
                each->inner != NULL ? arena_format("&watch__accesses[%d]", each->inner->number)
                                    : "0",
                quoted(each->pointer));
    fputs("};\n", out);
}

static void write_texts(const Parser *parser, FILE *out)
{
    fputs("static const char *const watch__texts[] = {", out);
    for (const Literal *each = parser->texts; each != NULL; each = each->next)
        fprintf(out, "%s,\n", each->text);
    fputs("0};\n", out);
}

void tables_define(const Parser *parser, const Symbol *globals, int origin, FILE *out)
{
    int number = parser->site_count;

    fputs("\nstatic struct watch__function watch__functions[] = {\n", out);
    for (const Definition *each = parser->definitions; each != NULL; each = each->next)
        write_function(each, origin, out);
    fprintf(out, "[%d] = {0}};\n", parser->definition_count);

    fprintf(out, "static const struct watch__site watch__sites[] = {[%d] = {-1},\n", number);
    for (const CallSite *site = parser->sites; site != NULL; site = site->next)
        write_site(site, --number, out);
    write_paths(parser, origin, out);
    write_accesses(parser, out);
    write_texts(parser, out);

    fputs("__attribute__((constructor(101))) static void watch__hand_in(void)\n"
          "{\nwatch__file(watch__functions, watch__sites, watch__paths, watch__texts);\n",
          out);
    for (; globals != NULL; globals = globals->previous)
        fputs(global_hook(globals), out);
    fputs("\n}\n", out);
}
