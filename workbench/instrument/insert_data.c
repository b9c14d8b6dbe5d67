#include "base/tools/arena.h"
#include "instrument/edits.h"
#include "instrument/insert.h"
#include "instrument/tables.h"
#include "watcher/hooks.h"

/* A struct inside another was completed first, and so its table comes first. */
void insert_descriptions(Parser *parser, Record *latest, const Record *earlier)
{
    if (latest == earlier)
        return;
    insert_descriptions(parser, latest->next, earlier);
    if (latest->tag == NULL || latest->is_union || latest->brace->file->is_system)
        return;
    if (latest->depth != parser->depth || parser->unevaluated > 0)
        return;
    edit_after(parser->at - 1, "%s", "");
    latest->description = parser->at[-1].after;
}

const char *variable_hook(const Symbol *symbol, const char *frame, int start)
{
    const char *name = symbol->name->text, *item = name;
    const Type *type = symbol->type;
    bool is_array = type->kind == TYPE_ARRAY;
    bool has_size = is_array ? symbol->has_length || type->bracket->mate > type->bracket + 1
                             : type_struct(type) != NULL;

    if (!symbol->is_defined || symbol->is_thread_local || !has_size)
        return "";
    for (; type->kind == TYPE_ARRAY; type = type->target)
        item = arena_format("%s[0]", item);
    return arena_format("watch__variable(%s, \"%s\", %d, %s, sizeof %s, %s%s, &%s);", frame, name,
                        start, tables_reference(type_struct(type)), name,
                        is_array ? "sizeof " : "0", is_array ? item : "", name);
}

/* The struct that a pointer is newly taken to point to, or NULL. */
static const Record *conversion(const Parser *parser, const Type *to, const Type *from)
{
    const Record *record = type_pointed_struct(to);

    return wants_hooks(parser) && record != type_target(from)->record ? record : NULL;
}

/* As in `struct Point *point = self;`, among a function's own outermost statements. */
static void note_receivers_struct(const Parser *parser, const Variable *variable,
                                  const Record *record)
{
    enum { DEPTH_OF_A_BODY = 2 };
    Member *first = parser->function->type->parameters;
    const Token *value = variable->last, *before = value - 1;

    if (is_spelt(before, ")"))
        before = before->mate - 1;
    if (first == NULL || first->name == NULL || first->name->word != value->word ||
        !is_spelt(before, "="))
        return;
    if (parser->depth == DEPTH_OF_A_BODY && first->taken_as == NULL)
        first->taken_as = record;
}

void insert_variable(Parser *parser, const Variable *variable)
{
    const Symbol *symbol = variable->symbol;
    int start = variable->initial != NULL ? WATCH__IS_SET : WATCH__IS_UNSET;

    if (!wants_hooks(parser))
        return;
    edit_after(parser->at - 1, "%s",
               variable_hook(symbol, "watch__frame", symbol->is_static ? WATCH__IS_STATIC : start));
    if (variable->initial == NULL || symbol->is_static)
        return;
    note_receivers_struct(parser, variable, type_pointed_struct(symbol->type));
    const Record *record = conversion(parser, symbol->type, variable->initial);
    if (record != NULL)
        edit_after(parser->at - 1, "watch__use(watch__frame, %s, %s);", tables_reference(record),
                   symbol->name->text);
}

/* Only &(Thing){...} can become an object. Any other is a value, which is copied. */
void insert_literal(Parser *parser, const Operand *literal)
{
    const Record *record = type_struct(literal->type);
    Token *first = literal->first;

    if (!wants_hooks(parser) || record == NULL || !is_spelt(first - 1, "&"))
        return;
    const char *type = tokens_spell(first + 1, first->mate);
    edit_before(first, "(*(%s *)watch__variable(watch__frame, 0, %d, %s, sizeof(%s), 0, &", type,
                WATCH__IS_SET, tables_reference(record), type);
    edit_after(parser->at - 1, "))");
}

static void insert_use(Parser *parser, Token *first, const char *type, const Record *record)
{
    edit_before(first, "((__typeof__(%s))watch__use(watch__frame, %s,", type,
                tables_reference(record));
    edit_after(parser->at - 1, "))");
}

void insert_cast(Parser *parser, const Operand *cast, const Type *from)
{
    const Record *record = conversion(parser, cast->type, from);

    if (record != NULL)
        insert_use(parser, cast->first, tokens_spell(cast->first + 1, cast->first->mate), record);
}

void insert_assignment(Parser *parser, const Operand *left, const Token *operator,
                       const Type * from)
{
    const Record *record = conversion(parser, left->type, from);

    if (record != NULL && is_spelt(operator, "="))
        insert_use(parser, left->first, tokens_spell(left->first, operator), record);
}

/* A cast is passed over, since (Node *)0 is not what is being tested. */
void insert_test(Parser *parser, const Operand *tested)
{
    const Record *record = type_pointed_struct(tested->type);
    bool is_cast = is_spelt(tested->first, "(") && tested->name == NULL;

    if (!wants_hooks(parser) || record == NULL || is_cast)
        return;
    edit_before(tested->first, "((__typeof__(%s))watch__test(watch__frame, %s,",
                tokens_spell(tested->first, parser->at), tables_reference(record));
    edit_after(parser->at - 1, "))");
}

void insert_write(Parser *parser, const Operand *target)
{
    bool has_address = target->is_stored && !target->is_packed;

    if (!wants_hooks(parser) || !has_address || target->type->kind == TYPE_UNKNOWN)
        return;
    const char *text = tokens_spell(target->first, parser->at);
    edit_before(target->first, "(*(__typeof__(%s) *)watch__write(watch__frame, sizeof(%s), &", text,
                text);
    edit_after(parser->at - 1, "))");
}
