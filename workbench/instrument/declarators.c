/* The second half of a declaration: (*advance)(Queen *self) */
#include "base/tools/arena.h"
#include "instrument/parser.h"

Member *parameter(Parser *parser, const Specifiers *base)
{
    Declarator declared = declarator(parser, base);
    Member *member = arena_take(sizeof *member);
    bool is_really_a_pointer =
        declared.type->kind == TYPE_ARRAY || declared.type->kind == TYPE_FUNCTION;

    member->name = declared.name;
    member->type = declared.type;
    if (is_really_a_pointer)
        member->type = type_derived(TYPE_POINTER, type_target(declared.type));
    member->is_read_only =
        tokens_mention(base->first, base->end, "const") && type_target(member->type) == base->type;
    if (member->name != NULL)
        declare(parser, SYMBOL_VARIABLE, member->name, member->type);
    return member;
}

static Member *parameters(Parser *parser)
{
    Member *first = NULL, **end = &first;

    expect(parser, "(");
    open_scope(parser);
    while (!consume(parser, "...") && !looking_at(parser, ")")) {
        Specifiers base = specifiers(parser);
        *end = parameter(parser, &base);
        end = &(*end)->next;
        if (!consume(parser, ","))
            break;
    }
    close_scope(parser);
    expect(parser, ")");
    return first != NULL && first->type->kind == TYPE_VOID ? NULL : first;
}

static const Type *suffixes(Parser *parser, const Type *base)
{
    skip_attributes(parser);
    if (!looking_at(parser, "(") && !looking_at(parser, "["))
        return base;
    Type *type = type_derived(looking_at(parser, "(") ? TYPE_FUNCTION : TYPE_ARRAY, NULL);
    type->bracket = parser->at;
    if (type->kind == TYPE_FUNCTION)
        type->parameters = parameters(parser);
    else
        skip_brackets(parser);
    type->target = suffixes(parser, base);
    return type;
}

static const Type *pointers(Parser *parser, const Type *type)
{
    for (;; parser->at++) {
        skip_attributes(parser);
        if (looking_at(parser, "*"))
            type = type_derived(TYPE_POINTER, type);
        else if (looking_at(parser, "^") || looking_at(parser, "_Atomic"))
            type = type_basic(TYPE_UNKNOWN); /* ^ is one of Apple's blocks */
        else if (token_keyword(parser->at) != KEYWORD_QUALIFIER)
            return type;
    }
}

/* As in int (*f)(void), and not as in int (int). */
static bool opens_inner_declarator(const Token *token)
{
    if (!is_spelt(token, "(") || is_spelt(token + 1, ")") || is_spelt(token + 1, "..."))
        return false;
    return token_keyword(token + 1) == KEYWORD_ATTRIBUTE || !starts_type(token + 1);
}

/* C's declarators read from the inside out, so what follows the brackets is read before them. */
static Declarator derive(Parser *parser, const Type *base)
{
    const Type *type = pointers(parser, base);
    Token *first = parser->at;

    if (!opens_inner_declarator(first)) {
        bool has_name = first->word != NULL && first->word->keyword == KEYWORD_NONE;
        parser->at += has_name;
        return (Declarator){has_name ? first : NULL, suffixes(parser, type)};
    }
    skip_brackets(parser);
    type = suffixes(parser, type);
    Token *end = parser->at;
    parser->at = first + 1;
    Declarator inner = derive(parser, type);
    expect(parser, ")");
    parser->at = end;
    return inner;
}

/* A number that is not an ordinary one: no hook could be given its value. */
static bool is_exotic(const Token *first, const Token *end)
{
    for (; first < end; first++) {
        if (first->word != NULL &&
            word_is_among(first->text, "_Atomic _Complex __complex__ __int128 vector_size "
                                       "__vector_size__ ext_vector_type neon_vector_type"))
            return true;
    }
    return false;
}

Declarator declarator(Parser *parser, const Specifiers *base)
{
    Token *first = parser->at;
    bool is_number = base->type->kind >= TYPE_BOOL && base->type->kind <= TYPE_DOUBLE;
    bool is_unknown = is_number && is_exotic(base->first, base->end);
    Declarator declared = derive(parser, is_unknown ? type_basic(TYPE_UNKNOWN) : base->type);

    bool has_asm = token_keyword(parser->at) == KEYWORD_ASM;
    if (has_asm) {
        parser->at++;
        skip_brackets(parser);
    }
    skip_attributes(parser);
    if (is_number && declared.type == base->type && is_exotic(first, parser->at))
        declared.type = type_basic(TYPE_UNKNOWN);

    Record *record = base->type->record;
    if (record != NULL && record->name == NULL && declared.name != NULL)
        record->name = declared.name->text;
    /* A hook may take its address. Only a variable that names its register needs the word. */
    if (base->register_token != NULL && !has_asm)
        base->register_token->replacement = "";
    return declared;
}

const Type *type_name(Parser *parser)
{
    Specifiers base = specifiers(parser);

    return declarator(parser, &base).type;
}
