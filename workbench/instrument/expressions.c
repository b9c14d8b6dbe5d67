/* No hook goes round a binary operator, so those are read in a row, with no precedence. */
#include "base/tools/arena.h"
#include "instrument/insert.h"
#include "instrument/roles.h"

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
    found.is_stored = found.type->kind == TYPE_RECORD;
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

static Operand primary(Parser *parser)
{
    Token *first = parser->at;

    if (first->kind == TOKEN_LITERAL) {
        while (parser->at->kind == TOKEN_LITERAL)
            parser->at++;
        return unknown(first);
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
    Arguments arguments = {.bracket = parser->at++};

    if (callee.function != NULL)
        callee.function->name->addresses_taken--;
    while (!consume(parser, ")")) {
        Operand each = argument(parser);
        if (each.sized != NULL)
            arguments.sized = each.sized;
        if (arguments.last_of_first == NULL)
            arguments.last_of_first = parser->at - 1;
        consume(parser, ",");
    }
    insert_call(parser, &callee, &arguments);
    return function != NULL ? operand(callee.first, function->target) : unknown(callee.first);
}

static Operand dereferenced(Operand pointer)
{
    Operand found = operand(pointer.first, type_target(pointer.type));

    found.is_stored = true;
    found.is_from_object = pointer.is_from_object;
    found.is_packed = pointer.is_packed && pointer.type->kind == TYPE_ARRAY;
    return found;
}

static Operand subscript(Parser *parser, Operand array)
{
    Operand found = dereferenced(array);
    const Token *index = parser->at;

    expression(parser);
    bool is_short = parser->at == index + 1 && strpbrk(index->text, "\"\\") == NULL;
    expect(parser, "]");
    if (array.name != NULL)
        found.name = arena_format("%s[%s]", array.name, is_short ? index->text : "...");
    return found;
}

static Operand member(Parser *parser, Operand whole)
{
    const Token *name = expect_word(parser);
    const Record *record = whole.type->record;
    const Member *known = record != NULL ? record_member(record, name->word) : NULL;
    Operand found = known != NULL ? operand(whole.first, known->type) : unknown(whole.first);

    found.name = name->text;
    found.is_member = true;
    found.owner = record;
    if (record != NULL && is_table(record)) /* a table that it points to is a parent's */
        found.is_from_object = whole.is_from_object && type_pointed_struct(found.type) == NULL;
    else
        found.is_from_object = true;
    found.is_stored = known != NULL && !known->is_bit_field;
    found.is_packed = whole.is_packed || (record != NULL && record->is_packed);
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
            found = member(parser, found);
        } else if (consume(parser, "->")) {
            found = member(parser, dereferenced(found));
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
        insert_cast(parser, &found, inner.type);
        found.is_from_object = inner.is_from_object;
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
    } else if (is_spelt(first, "&")) {
        found.type = type_derived(TYPE_POINTER, inner.type);
        found.function = inner.function;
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

/* Of a result, only two things are known: p + i is a pointer, and n * sizeof x is a size. */
static Operand combined(Operand left, const Token *operator, Operand right)
{
    Operand found = unknown(left.first);
    bool is_pointer = left.type->kind == TYPE_POINTER || left.type->kind == TYPE_ARRAY;

    if (is_pointer && is_spelt(operator, "+"))
        found.type = type_derived(TYPE_POINTER, left.type->target);
    if (is_spelt(operator, "*"))
        found.sized = left.sized != NULL ? left.sized : right.sized;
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

    while (is_mark_among(parser->at, "+ - * / % << >> < > <= >= == != & ^ | && ||")) {
        Token *operator= parser->at++;
        if (is_mark_among(operator, "&& ||"))
            insert_operand_line(parser);
        found = combined(found, operator, side(parser));
    }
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
    insert_assignment(parser, &left, operator, assignment(parser).type);
    if (is_spelt(operator, "="))
        note_if_assigned_in_test(parser, &left, operator);
    return operand(left.first, left.type);
}

Operand expression(Parser *parser)
{
    Operand found = assignment(parser);

    while (consume(parser, ","))
        found = operand(found.first, assignment(parser).type);
    return found;
}
