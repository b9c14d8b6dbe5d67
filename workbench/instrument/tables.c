#include "instrument/tables.h"

#include "base/tools/arena.h"
#include "instrument/edits.h"
#include "instrument/insert.h"
#include "instrument/roles.h"
#include "watcher/hooks.h"

int tables_kind(const Type *type)
{
    static const int kinds[TYPE_RECORD + 1] = {
        [TYPE_BOOL] = WATCH__BOOL,     [TYPE_CHAR] = WATCH__CHAR,
        [TYPE_SIGNED] = WATCH__SIGNED, [TYPE_UNSIGNED] = WATCH__UNSIGNED,
        [TYPE_FLOAT] = WATCH__FLOAT,   [TYPE_DOUBLE] = WATCH__DOUBLE,
    };

    if (type->kind != TYPE_POINTER)
        return type_struct(type) != NULL ? WATCH__STRUCT : kinds[type->kind];
    if (type->target->kind == TYPE_FUNCTION)
        return WATCH__CODE;
    return type->target->kind == TYPE_CHAR ? WATCH__TEXT : WATCH__POINTER;
}

const char *tables_reference(const Record *record)
{
    return record != NULL ? arena_format("&watch__struct_%d", record->number) : "0";
}

/* The end of the file cannot see a table that is inside a function. */
static const char *global_reference(const Record *record)
{
    return tables_reference(record != NULL && record->depth == 0 ? record : NULL);
}

static const char *quoted(const char *text)
{
    return text != NULL ? arena_format("\"%s\"", text) : "0";
}

typedef struct Description {
    const Record *record;
    const char *masks, *fields;
} Description;

static void describe_bit_field(Description *self, const Member *member)
{
    const char *name = member->name->text, *tag = self->record->tag;
    const char *mask = arena_format("watch__mask_%d_%s", self->record->number, name);

    self->masks =
        arena_format("%sstatic const struct %s %s = {.%s = -1}; ", self->masks, tag, mask, name);
    self->fields = arena_format("%s{\"%s\", %d, 0, 0, sizeof %s, 0, 0, &%s}, ", self->fields, name,
                                tables_kind(member->type), mask, mask);
}

static const char *target_of(const char *item, const Type *type)
{
    int kind = type->kind == TYPE_POINTER ? tables_kind(type->target) : WATCH__UNKNOWN;

    if (kind == WATCH__STRUCT)
        return arena_format("0, 0, %d", is_table(type->target->record));
    if (kind == WATCH__UNKNOWN)
        return "0, 0";
    return arena_format("%d, sizeof *%s", kind, item);
}

/* An array has a length here if it has one or two dimensions, and is not open at its end. */
static void describe_field(Description *self, const Member *member)
{
    const char *name = member->name->text, *tag = self->record->tag;
    const char *item = arena_format("((struct %s *)0)->%s", tag, name), *lengths[] = {"0", "0"};
    const Type *type = member->type;

    for (int i = 0; type->kind == TYPE_ARRAY; i++, type = type->target) {
        if (i == 2 || type->bracket->mate == type->bracket + 1 || is_spelt(type->bracket + 1, "0"))
            return;
        lengths[i] = arena_format("sizeof %s / sizeof %s[0]", item, item);
        item = arena_format("%s[0]", item);
    }
    self->fields = arena_format(
        "%s{\"%s\", %d, %s, __builtin_offsetof(struct %s, %s), sizeof %s, %s, %s, 0, %d, %s}, ",
        self->fields, name, tables_kind(type), tables_reference(type_struct(type)), tag, name, item,
        lengths[0], lengths[1], is_base(self->record, member), target_of(item, type));
}

/* Which member of a union holds a value is not known, so none is described. */
static void describe_members(Description *self, const Record *part)
{
    for (const Member *each = part->members; each != NULL && !part->is_union; each = each->next) {
        if (each->name == NULL)
            describe_members(self, each->type->record);
        else if (tables_kind(type_item(each->type)) == WATCH__UNKNOWN)
            continue;
        else if (each->is_bit_field)
            describe_bit_field(self, each);
        else
            describe_field(self, each);
    }
}

void tables_describe_structs(const Parser *parser)
{
    for (const Record *record = parser->records; record != NULL; record = record->next) {
        Description description = {record, "", ""};
        if (record->description == NULL)
            continue;
        describe_members(&description, record);
        record->description->text =
            arena_format("%sstatic const struct watch__datum watch__fields_%d[] = {%s{0}}; "
                         "static const struct watch__struct watch__struct_%d = "
                         "{\"%s\", sizeof(struct %s), %d, %d, %d, watch__fields_%d};",
                         description.masks, record->number, description.fields, record->number,
                         record->name != NULL ? record->name : "struct", record->tag,
                         is_table(record), is_linked(record), record->is_packed, record->number);
    }
}

void tables_declare(const Parser *parser, FILE *out)
{
    fprintf(out, "static struct watch__function watch__functions[%d];\n",
            parser->definition_count + 1);
    fprintf(out, "static const struct watch__site watch__sites[%d];\n", parser->site_count + 1);
}

static void write_datum(const char *name, const Type *type, FILE *out)
{
    const Record *record =
        type->kind == TYPE_POINTER ? type_pointed_struct(type) : type_struct(type);

    fprintf(out, "{\"%s\", %d, %s}, ", name, tables_kind(type), global_reference(record));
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
    fprintf(out, "%s},\n", global_reference(each != NULL ? each->taken_as : NULL));
}

static void write_site(const CallSite *site, int number, FILE *out)
{
    bool has_owner = site->owner != NULL && site->owner->name != NULL;
    const char *table = has_owner ? site->owner->name : "";

    fprintf(out, "[%d] = {%d, %d, %s, %s, %d, %s, %d, &watch__functions[%d]},\n", number,
            site->line, site->way, quoted(site->slot), quoted(site->is_member ? table : NULL),
            site->sized != NULL,
            global_reference(site->sized != NULL ? type_struct(type_item(site->sized)) : NULL),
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

    fputs("__attribute__((constructor(101))) static void watch__hand_in(void)\n"
          "{\nwatch__file(watch__functions, watch__sites, watch__paths);\n",
          out);
    for (; globals != NULL; globals = globals->previous)
        fputs(variable_hook(globals, "WATCH__FILE_SCOPE", WATCH__IS_STATIC), out);
    fputs("\n}\n", out);
}
