/* No hook goes round a binary operator, so those are read in a row, with no precedence. */
#include "base/tools/arena.h"
#include "instrument/insert.h"
#include "instrument/roles.h"
#include "watcher/hooks.h"

#include <ctype.h>
#include <string.h>

static Operand unary(Parser *parser);

static Operand operand(Token *first, const Type *type)
{
    return (Operand){.first = first, .type = type};
}

static Operand unknown(Token *first)
{
    return operand(first, type_basic(TYPE_UNKNOWN));
}

Operand unevaluated(Parser *parser, Operand (*read)(Parser *parser))
{
    parser->unevaluated++;
    Operand found = read(parser);
    parser->unevaluated--;
    return found;
}

static Operand identifier(Parser *parser)
{
    Token *name = expect_word(parser);
    const Symbol *symbol = name->word->symbol;
    Operand found = symbol != NULL ? operand(name, symbol->type) : unknown(name);

    found.name = name->text;
    found.is_undeclared = symbol == NULL;
    found.is_variable = true;
    found.is_stored = symbol != NULL && has_watched_address(parser, symbol);
    if (symbol != NULL && symbol->may_be_unset)
        insert_read(parser, &found);
    if (found.type->kind == TYPE_FUNCTION) {
        found.function = symbol;
        name->word->addresses_taken++; /* until it turns out to be called */
    }
    return found;
}

/* Only the compiler knows which it chooses. If the last is a function's name, they all are. */
static Operand generic_selection(Parser *parser)
{
    Operand found = unknown(parser->at++);

    expect(parser, "(");
    unevaluated(parser, assignment);
    while (consume(parser, ",")) {
        if (!consume(parser, "default"))
            type_name(parser);
        expect(parser, ":");
        found.function = assignment(parser).function;
    }
    expect(parser, ")");
    return found;
}

static Operand parenthesis(Parser *parser)
{
    Token *first = parser->at++;
    Operand inner = looking_at(parser, "{") ? operand(first, block(parser)) : expression(parser);

    expect(parser, ")");
    inner.first = first;
    return inner;
}

static bool is_whole_literal(const Token *literal)
{
    const char *text = literal->text;
    bool is_hexadecimal = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';

    return isdigit((unsigned char)*text) && strpbrk(text, is_hexadecimal ? ".pP" : ".eE") == NULL;
}

static Operand primary(Parser *parser)
{
    Token *first = parser->at;

    if (first->kind == TOKEN_LITERAL) {
        while (parser->at->kind == TOKEN_LITERAL)
            parser->at++;
        note_text(parser, first);
        return operand(first, type_basic(is_whole_literal(first) ? TYPE_SIGNED : TYPE_UNKNOWN));
    }
    if (consume(parser, "__builtin_offsetof") || consume(parser, "__builtin_constant_p")) {
        skip_brackets(parser);
        return unknown(first);
    }
    if (looking_at(parser, "_Generic"))
        return generic_selection(parser);
    return looking_at(parser, "(") ? parenthesis(parser) : identifier(parser);
}

/* One of the compiler's own functions may take a type, as va_arg does. */
static Operand argument(Parser *parser)
{
    Token *first = parser->at;

    if (!starts_type(first))
        return assignment(parser);
    type_name(parser);
    return unknown(first);
}

static Operand call(Parser *parser, Operand callee)
{
    const Type *function = type_callee(callee.type);
    const Member *parameter = function != NULL ? function->parameters : NULL;
    Arguments arguments = {.bracket = parser->at++};

    if (callee.function != NULL)
        callee.function->name->addresses_taken--;
    while (!consume(parser, ")")) {
        Operand each = argument(parser);
        insert_loan(parser, callee.function, parameter, &each);
        parameter = parameter != NULL ? parameter->next : NULL;
        if (each.sized != NULL)
            arguments.sized = each.sized;
        if (arguments.last_of_first == NULL)
            arguments.last_of_first = parser->at - 1;
        consume(parser, ",");
    }
    if (callee.holder != NULL)
        callee.holder->slot = callee.name;
    insert_call(parser, &callee, &arguments);
    return function != NULL ? operand(callee.first, function->target) : unknown(callee.first);
}

static Operand dereferenced(Operand pointer)
{
    Operand found = operand(pointer.first, type_target(pointer.type));
    bool is_array = pointer.type->kind == TYPE_ARRAY;

    found.pointer = pointer.name;
    found.is_stored = true;
    found.is_from_object = pointer.is_from_object;
    found.is_packed = pointer.is_packed && is_array;
    found.is_behind_pointer = pointer.is_behind_pointer || !is_array;
    found.access = is_array ? pointer.access : NULL;
    found.holder = pointer.holder;
    return found;
}

static Operand subscript(Parser *parser, Operand array)
{
    Operand found = dereferenced(array);
    Token *index = parser->at;

    expression(parser);
    bool is_short = parser->at == index + 1 && strpbrk(index->text, "\"\\") == NULL;
    expect(parser, "]");
    if (array.name != NULL)
        found.name = arena_format("%s[%s]", array.name, is_short ? index->text : "...");
    found.is_item = true;
    found.access = insert_index(parser, &array, index, found.access);
    insert_read(parser, &found);
    return found;
}

/* `mark` is the . or the ->. */
static Operand member(Parser *parser, Operand whole, Token *mark)
{
    const Token *name = expect_word(parser);
    const Record *record = whole.type->record;
    const Member *known = record != NULL ? record_member(record, name->word) : NULL;
    Operand found = known != NULL ? operand(whole.first, known->type) : unknown(whole.first);
    bool is_in_table = record != NULL && is_table(record);

    found.name = name->text;
    found.is_member = true;
    found.owner = record;
    if (is_in_table) /* a table that it points to is a parent's */
        found.is_from_object = whole.is_from_object && type_pointed_struct(found.type) == NULL;
    else
        found.is_from_object = true;
    found.is_stored = whole.is_stored && known != NULL && !known->is_bit_field;
    found.is_packed = whole.is_packed || (record != NULL && record->is_packed);
    found.is_behind_pointer = known != NULL && is_in_union(record, known);
    found.access = insert_field(parser, &whole, mark, known);
    found.holder = is_in_table && whole.holder != NULL ? whole.holder : found.access;
    insert_read(parser, &found);
    return found;
}

static Operand postfixes(Parser *parser, Operand found)
{
    for (;;) {
        if (looking_at(parser, "(")) {
            found = call(parser, found);
        } else if (consume(parser, "[")) {
            found = subscript(parser, found);
        } else if (consume(parser, ".")) {
            found = member(parser, found, parser->at - 1);
        } else if (consume(parser, "->")) {
            found = member(parser, dereferenced(found), parser->at - 1);
        } else if (looking_at(parser, "++") || looking_at(parser, "--")) {
            insert_write(parser, &found);
            found = operand(found.first, found.type);
            parser->at++;
        } else {
            note_if_not_called(parser, &found);
            return found;
        }
    }
}

static Operand cast_or_literal(Parser *parser)
{
    Token *first = parser->at++;
    Operand found = operand(first, type_name(parser));

    expect(parser, ")");
    if (!looking_at(parser, "{")) {
        Operand inner = unary(parser);
        if (found.type->kind == TYPE_VOID)
            cancel_read(&inner);
        insert_cast(parser, &found, &inner);
        found.is_from_object = inner.is_from_object;
        found.holder = inner.holder;
        return found;
    }
    initializer(parser);
    insert_literal(parser, &found);
    return postfixes(parser, found);
}

static Operand size_of(Parser *parser)
{
    Operand found = unknown(parser->at++);
    bool is_of_type = looking_at(parser, "(") && starts_type(parser->at + 1) &&
                      !is_spelt(parser->at->mate + 1, "{");

    if (is_of_type) {
        parser->at++;
        found.sized = type_name(parser);
        expect(parser, ")");
    } else {
        found.sized = unevaluated(parser, unary).type;
    }
    return found;
}

/* (*f)(x) is the same call as f(x), whether f is a function or a pointer to one. */
static Operand prefixed(Parser *parser)
{
    Token *first = parser->at++;
    Operand inner = unary(parser), found = unknown(first);
    bool is_callable = type_callee(inner.type) != NULL;

    if (is_spelt(first, "__extension__") || (is_spelt(first, "*") && is_callable)) {
        found = inner;
        found.type = is_spelt(first, "*") ? type_target(inner.type) : inner.type;
    } else if (is_spelt(first, "*")) {
        found = dereferenced(inner);
        found.first = first;
        insert_read(parser, &found);
    } else if (is_spelt(first, "&")) {
        found.type = type_derived(TYPE_POINTER, inner.type);
        found.function = inner.function;
        note_purpose(&inner, WATCH__TO_POINT);
        cancel_read(&inner);
        if (inner.is_item)
            insert_item_address(parser, &inner, first);
    } else if (is_spelt(first, "++") || is_spelt(first, "--")) {
        insert_write(parser, &inner);
        found.type = inner.type;
    } else if (is_spelt(first, "!")) {
        insert_test(parser, &inner);
    }
    found.first = first;
    return found;
}

static Operand unary(Parser *parser)
{
    Token *first = parser->at;

    if (consume(parser, "&&")) { /* a label's address */
        expect_word(parser);
        return unknown(first);
    }
    if (token_keyword(first) == KEYWORD_SIZEOF)
        return size_of(parser);
    if (word_is_among(first->text, "* & + - ! ~ ++ -- __extension__ __real__ __imag__"))
        return prefixed(parser);
    if (looking_at(parser, "(") && starts_type(first + 1))
        return cast_or_literal(parser);
    return postfixes(parser, primary(parser));
}

static bool is_mark_among(const Token *token, const char *marks)
{
    return token->kind == TOKEN_MARK && word_is_among(token->text, marks);
}

/* Of a result, three things are known: i + j is whole, p + i is a pointer, and n * sizeof x is a
 * size. Since there is no precedence here, p + i * n comes as (p + i) * n. */
static Operand combined(Operand left, const Token *operator, Operand right)
{
    Operand found = unknown(left.first);
    bool moves_it = is_spelt(operator, "+") || is_mark_among(operator, "* / %") ||
                    (is_spelt(operator, "-") && type_is_whole_number(right.type));

    if (type_is_whole_number(left.type) && type_is_whole_number(right.type))
        found.type = type_basic(TYPE_SIGNED);
    if (type_points_to_data(left.type) && moves_it) {
        found.type = type_derived(TYPE_POINTER, left.type->target);
        found.is_sum = left.is_sum || is_spelt(operator, "+");
    }
    found.sized = left.sized != NULL ? left.sized : right.sized;
    if (found.sized != NULL && !is_spelt(operator, "*"))
        found.sized = type_basic(TYPE_UNKNOWN);
    return found;
}

static Operand side(Parser *parser)
{
    const Token *before = parser->at - 1;
    Operand found = unary(parser);
    bool is_condition = is_spelt(before, "(") && before->mate == parser->at &&
                        word_is_among(before[-1].text, "if while");

    if (is_condition || is_mark_among(before, "== != && ||") ||
        is_mark_among(parser->at, "== != && || ?"))
        insert_test(parser, &found);
    return found;
}

static Operand binary(Parser *parser)
{
    Operand found = side(parser);
    Operand term = found; /* the latest product or quotient, as far as it has been read */
    Token *first_operator = parser->at;

    while (is_mark_among(parser->at, "+ - * / % << >> < > <= >= == != & ^ | && ||")) {
        Token *operator= parser->at++;
        if (is_mark_among(operator, "&& ||"))
            insert_operand_line(parser);
        Operand right = side(parser);
        found = combined(found, operator, right);
        term = is_mark_among(operator, "* / %") ? combined(term, operator, right) : right;
        if (is_spelt(operator, "/") && type_is_whole_number(term.type))
            note_if_fraction_is_lost(parser, term.first, operator);
    }
    if (found.is_sum && parser->at > first_operator)
        insert_sum(parser, &found, first_operator);
    found.is_sum = false;
    return found;
}

static Operand conditional(Parser *parser)
{
    Operand found = binary(parser);

    if (!consume(parser, "?"))
        return found;
    if (!looking_at(parser, ":"))
        expression(parser);
    expect(parser, ":");
    conditional(parser);
    return unknown(found.first);
}

Operand assignment(Parser *parser)
{
    Operand left = conditional(parser);

    if (!is_mark_among(parser->at, "= += -= *= /= %= <<= >>= &= ^= |="))
        return left;
    insert_write(parser, &left);
    Token *operator= parser->at++;
    Operand right = assignment(parser);
    insert_assignment(parser, &left, operator, & right);
    if (is_spelt(operator, "=")) {
        cancel_read(&left);
        if (!left.is_variable && !right.is_variable)
            cancel_read(&right); /* to copy items or fields is harmless, until they are used */
        note_if_assigned_in_test(parser, &left, operator);
    }
    return operand(left.first, left.type);
}

Operand expression(Parser *parser)
{
    Operand found = assignment(parser);

    while (consume(parser, ","))
        found = operand(found.first, assignment(parser).type);
    return found;
}
