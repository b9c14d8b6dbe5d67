#include "base/tools/arena.h"
#include "instrument/describe.h"
#include "instrument/edits.h"
#include "instrument/insert.h"
#include "instrument/roles.h"
#include "watcher/hooks.h"

static bool wants_accesses(const Parser *parser)
{
    return wants_hooks(parser) && parser->is_students;
}

/* Returns its address in the copy's table. */
static const char *add_access(Parser *parser, const char *name, Access *outer)
{
    Access *access = arena_take(sizeof *access);

    *access = (Access){name, .number = parser->access_count, .purpose = WATCH__TO_READ,
                       .outer = outer, .next = parser->accesses};
    parser->accesses = access;
    return arena_format("&watch__accesses[%d]", parser->access_count++);
}

/* A variable's own struct is known already. Even so, a union's member must be heard of, and so
 * must a field that has no address for watch__write, and one that a message may go through. */
static bool needs_field_hook(const Operand *whole, const Member *member)
{
    const Record *record = whole->type->record, *target = type_target(member->type)->record;

    if (whole->is_behind_pointer || is_in_union(record, member))
        return true;
    if (member->is_bit_field || record->is_packed)
        return true;
    return type_callee(member->type) != NULL || (target != NULL && is_table(target));
}

Access *insert_field(Parser *parser, const Operand *whole, Token *mark, const Member *member)
{
    const Record *record = type_struct(whole->type);

    if (!wants_accesses(parser) || record == NULL || member == NULL)
        return whole->access;
    if (!whole->is_stored || whole->is_packed || !needs_field_hook(whole, member))
        return whole->access;
    const char *text = tokens_spell(whole->first, mark);
    const char *hook = arena_format("watch__field(watch__frame, %s, %s,",
                                    add_access(parser, member->name->text, whole->access),
                                    describe_reference(record));
    parser->accesses->pointer = whole->pointer;
    if (is_spelt(mark, "->"))
        edit_before(whole->first, "((__typeof__(&*%s))%s", text, hook);
    else
        edit_before(whole->first, "(*(__typeof__(%s) *)%s &", text, hook);
    edit_after(mark - 1, "))");
    return parser->accesses;
}

/* AddressSanitizer finds an index past a whole variable or block, but not past a part of one. Nor
 * can it say what the index was, which the grader wants. */
static bool needs_index_hook(const Parser *parser, const Operand *array)
{
    const Word *name = array->is_variable ? array->first->word : NULL;

    if (name != NULL && name->symbol != NULL && parser->checks_reads)
        return name->symbol->has_length || !may_be_open(array->type);
    return (array->is_member || array->is_item) && !may_be_open(array->type);
}

Access *insert_index(Parser *parser, const Operand *array, Token *index, Access *outer)
{
    const Type *type = array->type;

    if (!wants_accesses(parser) || type->kind != TYPE_ARRAY || array->name == NULL)
        return outer;
    if (!needs_index_hook(parser, array))
        return outer;
    const char *text = tokens_spell(array->first, index - 1);
    edit_before(index, "watch__index(watch__frame, %s, sizeof(%s) / sizeof(%s)[0], (",
                add_access(parser, array->name, outer), text, text);
    edit_after(parser->at - 2, "))");
    if (array->is_item && outer != NULL)
        outer->inner = parser->accesses;
    return parser->accesses;
}

void note_purpose(const Operand *operand, int purpose)
{
    for (Access *each = operand->access; each != NULL; each = each->outer)
        each->purpose = purpose;
}

void insert_read(Parser *parser, Operand *operand)
{
    const Type *type = operand->type;

    if (!parser->checks_reads || !wants_accesses(parser) || !operand->is_stored ||
        operand->is_packed)
        return;
    if (!describe_is_scalar(type))
        return;
    const char *text = tokens_spell(operand->first, parser->at);
    edit_before(operand->first,
                "(*(__typeof__(%s) *)watch__read(watch__frame, \"%s\", %d, sizeof(%s), &", text,
                operand->name != NULL ? operand->name : "", type->kind == TYPE_BOOL, text);
    edit_after(parser->at - 1, "))");
    operand->read[0] = operand->first->before;
    operand->read[1] = parser->at[-1].after;
}

void cancel_read(const Operand *operand)
{
    if (operand->read[0] != NULL)
        operand->read[0]->text = operand->read[1]->text = "";
}

/* The library's own structs, such as FILE, are not shown, so a change to one does not matter. */
void insert_loan(Parser *parser, const Symbol *callee, const Member *parameter,
                 const Operand *argument)
{
    const Type *type = parameter != NULL ? parameter->type : argument->type;
    const Type *target = type_target(type);

    if (!wants_hooks(parser) || callee == NULL || !is_unhooked_in_library(callee))
        return;
    if (!type_points_to_data(type) || (parameter != NULL && parameter->is_read_only))
        return;
    if (target->kind == TYPE_RECORD && type_struct(target) == NULL)
        return;
    const char *size = "0";
    if (target->kind == TYPE_CHAR)
        size = "1";
    else if (describe_is_scalar(target) && type_points_to_data(argument->type))
        size = arena_format("sizeof *(%s)", tokens_spell(argument->first, parser->at));
    edit_before(argument->first, "watch__lend(watch__frame, %s,", size);
    edit_after(parser->at - 1, ")");
}

static void wrap_in_sum_hook(Token *first, Token *end, bool is_sum)
{
    edit_before(first, "((__typeof__(&*(%s)))watch__sum(watch__frame, %d,",
                tokens_spell(first, end), is_sum);
    edit_after(end - 1, "))");
}

void insert_sum(Parser *parser, const Operand *sum, Token *first_operator)
{
    if (!wants_accesses(parser))
        return;
    wrap_in_sum_hook(sum->first, first_operator, false);
    wrap_in_sum_hook(sum->first, parser->at, true);
}

/* &array[i] is a sum too. Only where the array is a plain name can it be said twice. */
void insert_item_address(Parser *parser, const Operand *item, Token *ampersand)
{
    const Token *name = item->first;

    if (!wants_accesses(parser) || name->word == NULL || name[1].mate != parser->at - 1)
        return;
    if (item->type->kind == TYPE_UNKNOWN)
        return;
    wrap_in_sum_hook(ampersand, parser->at, true);
    edit_before(ampersand, "(watch__sum(watch__frame, 0, %s),", name->text);
    edit_after(parser->at - 1, ")");
}
