#include "base/tools/arena.h"
#include "instrument/describe.h"
#include "instrument/edits.h"
#include "instrument/insert.h"
#include "instrument/roles.h"
#include "watcher/hooks.h"

/* A struct inside another was completed first, and so its table comes first. */
void insert_descriptions(Parser *parser, Record *latest, const Record *earlier)
{
    if (latest == earlier)
        return;
    insert_descriptions(parser, latest->next, earlier);
    if (latest->tag == NULL || latest->brace->file->is_system)
        return;
    if (latest->depth != parser->depth || parser->unevaluated > 0)
        return;
    edit_after(parser->at - 1, "%s", "");
    latest->description = parser->at[-1].after;
}

/* The struct that a pointer is newly taken to point to, or NULL. */
static const Record *conversion(const Parser *parser, const Type *to, const Type *from)
{
    const Record *record = type_pointed_struct(to), *earlier = type_target(from)->record;

    if (!wants_hooks(parser) || record == NULL || record->is_union || record == earlier)
        return NULL;
    if (earlier != NULL)
        roles_note_conversion(record, earlier);
    return record;
}

/* Where a `void *` parameter is taken as a struct, the function is a method of that struct. If
 * that is done to the first parameter among the outermost statements, it is done at every call. */
static void note_if_receiver(const Parser *parser, const Token *value, const Record *record)
{
    enum { DEPTH_OF_A_BODY = 2 };
    Member *first = parser->function->type->parameters;

    if (first == NULL || first->name == NULL || first->name->word != value->word)
        return;
    if (type_target(first->type)->kind == TYPE_VOID)
        roles_note_conversion(record, NULL);
    if (parser->depth == DEPTH_OF_A_BODY && first->taken_as == NULL)
        first->taken_as = record;
}

const char *conversion_hook(Parser *parser, const Variable *variable)
{
    const Symbol *symbol = variable->symbol;
    const Record *record = variable->initial != NULL && !symbol->is_static
                               ? conversion(parser, symbol->type, variable->initial)
                               : NULL;

    if (record == NULL)
        return "";
    if (is_spelt(variable->last - 1, "="))
        note_if_receiver(parser, variable->last, record);
    return arena_format("watch__use(watch__frame, %s, %s)", describe_reference(record),
                        symbol->name->text);
}

static void insert_use(Parser *parser, Token *first, const char *type, const Record *record,
                       const Operand *from)
{
    if (from->is_variable)
        note_if_receiver(parser, from->first + is_spelt(from->first, "("), record);
    if (tokens_mention(from->first, parser->at, "__builtin_offsetof"))
        roles_note_conversion(record, record);
    edit_before(first, "((__typeof__(%s))watch__use(watch__frame, %s,", type,
                describe_reference(record));
    edit_after(parser->at - 1, "))");
}

void insert_cast(Parser *parser, const Operand *cast, const Operand *from)
{
    const Record *record = conversion(parser, cast->type, from->type);
    Token *first = cast->first;

    if (record != NULL)
        insert_use(parser, first, tokens_spell(first + 1, first->mate), record, from);
}

void insert_assignment(Parser *parser, const Operand *left, const Token *operator,
                       const Operand * from)
{
    const Record *record =
        is_spelt(operator, "=") ? conversion(parser, left->type, from->type) : NULL;
    bool is_unseen = !left->is_variable && left->type->kind == TYPE_UNKNOWN;

    if (record != NULL)
        insert_use(parser, left->first, tokens_spell(left->first, operator), record, from);
    if (is_unseen && wants_hooks(parser)) {
        edit_before(left->first, "(watch__lend(watch__frame, 0, 0),");
        edit_after(parser->at - 1, ")");
    }
}

/* A cast is passed over, since (Node *)0 is not what is being tested. */
void insert_test(Parser *parser, const Operand *tested)
{
    const Record *record = type_pointed_struct(tested->type);
    bool is_cast = is_spelt(tested->first, "(") && tested->name == NULL;

    if (!wants_hooks(parser) || record == NULL || record->is_union || is_cast)
        return;
    edit_before(tested->first, "((__typeof__(%s))watch__test(watch__frame, %s,",
                tokens_spell(tested->first, parser->at), describe_reference(record));
    edit_after(parser->at - 1, "))");
}

void insert_write(Parser *parser, const Operand *target)
{
    bool has_address = target->is_stored && !target->is_packed;

    note_purpose(target, WATCH__TO_WRITE);
    if (!wants_hooks(parser) || !has_address || target->type->kind == TYPE_UNKNOWN)
        return;
    const char *text = tokens_spell(target->first, parser->at);
    edit_before(target->first, "(*(__typeof__(%s) *)watch__write(watch__frame, %s, sizeof(%s), &",
                text, describe_reference(type_struct(target->type)), text);
    edit_after(parser->at - 1, "))");
}

void note_text(Parser *parser, const Token *first)
{
    for (const Token *each = first; each < parser->at; each++) {
        if (each->text[0] != '"' || each->file->is_system)
            return;
    }
    Literal *literal = arena_take(sizeof *literal);
    *literal = (Literal){tokens_spell(first, parser->at), parser->texts};
    parser->texts = literal;
}
