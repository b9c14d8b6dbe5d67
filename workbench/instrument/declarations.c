/* Whole declarations, functions and files. */
#include "base/tools/arena.h"
#include "instrument/insert.h"

#include <string.h>

static void designation(Parser *parser)
{
    if (parser->at->word != NULL && is_spelt(parser->at + 1, ":"))
        parser->at += 2;
    for (;;) {
        if (looking_at(parser, "["))
            skip_brackets(parser);
        else if (consume(parser, "."))
            expect_word(parser);
        else
            break;
    }
    consume(parser, "=");
}

const Type *initializer(Parser *parser)
{
    if (!consume(parser, "{"))
        return assignment(parser).type;
    while (!consume(parser, "}")) {
        designation(parser);
        initializer(parser);
        consume(parser, ",");
    }
    return type_basic(TYPE_UNKNOWN);
}

static Symbol *declare_name(Parser *parser, const Specifiers *base, Declarator declared)
{
    if (declared.name == NULL)
        give_up(parser);
    SymbolKind kind = base->is_typedef ? SYMBOL_TYPEDEF : SYMBOL_VARIABLE;
    Symbol *symbol = declare(parser, kind, declared.name, declared.type);

    symbol->is_static |= base->is_static;
    symbol->is_inline |= base->is_inline;
    symbol->is_thread_local |= base->is_thread_local;
    symbol->is_extern |= base->is_extern;
    symbol->is_register = base->register_token != NULL && base->register_token->replacement == NULL;
    symbol->is_inline_only &= base->is_inline && !base->is_extern && !symbol->is_static;
    return symbol;
}

/* int f(a, b) char *b; { ... } */
static void old_style_parameters(Parser *parser, Member *parameters)
{
    while (!looking_at(parser, "{")) {
        Specifiers base = specifiers(parser);
        do {
            const Member *typed = parameter(parser, &base);
            for (Member *each = parameters; each != NULL; each = each->next) {
                if (each->name != NULL && typed->name != NULL &&
                    each->name->word == typed->name->word)
                    each->type = typed->type;
            }
        } while (consume(parser, ","));
        expect(parser, ";");
    }
}

static void function_body(Parser *parser, Definition *definition)
{
    definition->number = parser->definition_count++;
    definition->next = parser->definitions;
    parser->function = parser->definitions = definition;
    find_addresses_taken(definition);
    for (const Member *each = definition->type->parameters; each != NULL; each = each->next) {
        if (each->name != NULL)
            declare(parser, SYMBOL_VARIABLE, each->name, each->type);
    }
    block(parser);
    parser->function = NULL;
}

static void function_definition(Parser *parser, const Specifiers *base, Declarator declared)
{
    Symbol *symbol = declare_name(parser, base, declared);
    Token *end = parser->at;
    bool is_nested = parser->depth > 0;
    Definition *definition = NULL;

    symbol->is_defined = !declared.name->file->is_system;
    open_scope(parser);
    old_style_parameters(parser, declared.type->parameters);
    if (!symbol->is_defined || is_nested || tokens_mention(base->first, end, "__naked__")) {
        skip_brackets(parser);
    } else {
        definition = arena_take(sizeof *definition);
        *definition = (Definition){.symbol = symbol, .type = declared.type, .brace = parser->at};
        function_body(parser, definition);
    }
    close_scope(parser);
    if (definition != NULL)
        insert_function(definition, base, declared.name, end);
}

/* As in `const int n` and `char *const p`, and not in `const char *p`. */
static bool is_const(const Specifiers *base, Declarator declared)
{
    if (type_item(declared.type) != type_item(base->type))
        return is_spelt(declared.name - 1, "const");
    for (const Token *each = base->first; each < base->end; each++) {
        if (is_spelt(each, "const"))
            return true;
        each = is_spelt(each, "{") ? each->mate : each;
    }
    return false;
}

static Variable *variable(Parser *parser, const Specifiers *base, Declarator declared)
{
    Symbol *symbol = declare_name(parser, base, declared);
    Variable *found = arena_take(sizeof *found);
    bool is_data = !base->is_typedef && declared.type->kind != TYPE_FUNCTION;

    found->symbol = symbol;
    symbol->is_const = is_const(base, declared);
    if (consume(parser, "=")) {
        parser->unevaluated += base->is_static;
        found->initial = initializer(parser);
        found->last = parser->at - 1;
        parser->unevaluated -= base->is_static;
    }
    bool is_local = is_data && parser->depth > 0 && !base->is_static && !base->is_extern;
    symbol->may_be_unset = parser->checks_reads && is_local && found->initial == NULL;
    if (is_data && (found->initial != NULL || !base->is_extern))
        symbol->is_defined = !declared.name->file->is_system;
    if (found->initial != NULL && declared.type->kind == TYPE_ARRAY)
        symbol->has_length = true;
    return found;
}

static bool starts_definition(const Parser *parser, Declarator declared)
{
    return declared.type->kind == TYPE_FUNCTION &&
           (looking_at(parser, "{") || starts_type(parser->at));
}

Variable *declaration(Parser *parser, Position position)
{
    const Record *earlier = parser->records;
    Specifiers base = specifiers(parser);
    Record *latest = parser->records;
    Variable *variables = NULL, **end = &variables;

    while (!consume(parser, ";")) {
        Declarator declared = declarator(parser, &base);
        if (starts_definition(parser, declared)) {
            function_definition(parser, &base, declared);
            return NULL;
        }
        *end = variable(parser, &base, declared);
        end = &(*end)->next;
        if (!looking_at(parser, ";"))
            expect(parser, ",");
    }
    if (position == IN_FOR)
        return variables;
    insert_descriptions(parser, latest, earlier);
    for (const Variable *each = variables; each != NULL; each = each->next)
        insert_variable(parser, each);
    return variables;
}

static void skip_declaration(Parser *parser)
{
    while (parser->at->kind != TOKEN_END && !consume(parser, ";")) {
        bool is_body = looking_at(parser, "{") && is_spelt(parser->at - 1, ")");
        skip_one(parser);
        if (is_body)
            return;
    }
}

/* A system header may use any extension. To lose one of its declarations seldom matters. */
static bool try_declaration(Parser *parser)
{
    Token *first = parser->at;

    if (setjmp(parser->trouble) == 0) {
        declaration(parser, AMONG_STATEMENTS);
        return true;
    }
    if (!first->file->is_system)
        return false;
    while (parser->depth > 0)
        close_scope(parser);
    parser->unevaluated = 0;
    parser->at = first;
    skip_declaration(parser);
    return true;
}

/* They are typedefs here, since the compiler may lack them and a program may have its own. */
static void declare_compilers_types(Parser *parser)
{
    static const char *const names[] = {
        "bool",       "__builtin_va_list", "__int128_t", "__uint128_t",
        "__float128", "__float80",         "__fp16",     "__bf16",
        "_Float16",   "_Float32",          "_Float64",   "_Float128",
        "_Float32x",  "_Float64x",         "_Decimal32", "_Decimal64",
        "_Decimal128"};

    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Token name = {.word = word_of(names[i], strlen(names[i])), .file = parser->at->file};
        declare(parser, SYMBOL_TYPEDEF, &name, type_basic(i == 0 ? TYPE_BOOL : TYPE_UNKNOWN));
    }
}

bool translation_unit(Parser *parser)
{
    declare_compilers_types(parser);
    while (parser->at->kind != TOKEN_END) {
        Keyword keyword = token_keyword(parser->at + looking_at(parser, "__extension__"));
        if (keyword == KEYWORD_ASM || keyword == KEYWORD_ASSERT)
            skip_declaration(parser);
        else if (!try_declaration(parser))
            return false;
    }
    return true;
}
