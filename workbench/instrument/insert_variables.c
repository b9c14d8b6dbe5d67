#include "base/tools/arena.h"
#include "instrument/describe.h"
#include "instrument/edits.h"
#include "instrument/insert.h"
#include "watcher/hooks.h"

/* The positions between which a variable lives. */
typedef struct Life {
    int first, last;
} Life;

/* After a closing bracket, & may be either operator. To watch one variable more does no harm. */
void find_addresses_taken(const Definition *function)
{
    for (const Token *at = function->brace; at < function->brace->mate; at++) {
        const Token *name = at + 1 + is_spelt(at + 1, "(");
        bool is_unary = at[-1].kind == TOKEN_MARK || is_spelt(at - 1, "return");
        if (is_spelt(at, "&") && is_unary && name->word != NULL &&
            !word_is_among(name[1].text, "-> ["))
            name->word->pointed_to_in = function;
    }
}

static bool is_whole_thing(const Type *type)
{
    return type->kind == TYPE_RECORD || type->kind == TYPE_ARRAY;
}

bool has_watched_address(const Parser *parser, const Symbol *variable)
{
    bool is_static = variable->depth == 0 || variable->is_static || variable->is_extern;

    if (variable->is_register || variable->type->kind == TYPE_FUNCTION)
        return false;
    if (is_whole_thing(variable->type) || variable->may_be_unset)
        return true;
    return parser->is_students && (is_static || variable->name->pointed_to_in == parser->function);
}

static bool can_be_described(const Type *type, bool has_length)
{
    if (type->kind == TYPE_ARRAY)
        return has_length || type->bracket->mate > type->bracket + 1;
    return describe_kind(type) != WATCH__UNKNOWN;
}

/* Up to its last argument, which is the address. `value` is an expression of that type. */
static const char *hook_start(const char *frame, const char *datum, int start, Life life,
                              const char *value)
{
    return arena_format("watch__variable(%s, &(struct watch__datum){%s}, %d, %d, %d, sizeof %s,",
                        frame, datum, start, life.first, life.last, value);
}

/* "" for a variable that is not watched. */
static const char *hook_for(const Symbol *symbol, const char *frame, int start, Life life)
{
    const char *name = symbol->name->text;

    if (!symbol->is_defined || symbol->is_thread_local || symbol->is_register ||
        !can_be_described(symbol->type, symbol->has_length))
        return "";
    const char *datum = arena_format("\"%s\", %s, .is_const = %d", name,
                                     describe_type(name, symbol->type), symbol->is_const);
    return arena_format("%s &%s)", hook_start(frame, datum, start, life, name), name);
}

static const char *local_hook(const Parser *parser, const Variable *variable, Life life)
{
    const Symbol *symbol = variable->symbol;
    int start = symbol->is_static                        ? WATCH__IS_STATIC
                : variable->initial == NULL              ? WATCH__IS_UNSET
                : variable->initial->kind == TYPE_RECORD ? WATCH__IS_COPIED
                                                         : WATCH__IS_SET;

    return has_watched_address(parser, symbol) ? hook_for(symbol, "watch__frame", start, life) : "";
}

static Life life_between(const Parser *parser, const Token *first, const Token *last)
{
    return (Life){(int)(first - parser->tokens), (int)(last - parser->tokens)};
}

static Life life_of_the_block(const Parser *parser)
{
    const Token *brace = parser->block_brace;

    return brace == parser->function->brace ? (Life){0, 0}
                                            : life_between(parser, brace, brace->mate);
}

void insert_variable(Parser *parser, const Variable *variable)
{
    if (wants_hooks(parser))
        edit_after(parser->at - 1, "%s; %s;",
                   local_hook(parser, variable, life_of_the_block(parser)),
                   conversion_hook(parser, variable));
}

/* Each hook is the initializer of one more variable, which is a pointer. */
void insert_loop_variables(Parser *parser, const Variable *variables, const Token *bracket,
                           Token *semicolon)
{
    Life life = life_between(parser, bracket, parser->at - 1);
    const char *text = "";

    if (!wants_hooks(parser) || tokens_mention(bracket, semicolon, "__auto_type"))
        return;
    for (const Variable *each = variables; each != NULL; each = each->next) {
        const char *hook = local_hook(parser, each, life);
        if (*hook != '\0')
            text = arena_format("%s, *watch__loop_%s = %s", text, each->symbol->name->text, hook);
    }
    edit_before(semicolon, "%s", text);
}

/* Only &(Thing){...} and an array can be pointed to. Any other is a value, which is copied. */
void insert_literal(Parser *parser, const Operand *literal)
{
    Token *first = literal->first;
    bool is_pointed_to = literal->type->kind == TYPE_ARRAY || is_spelt(first - 1, "&");

    if (!wants_hooks(parser) || !is_pointed_to || !can_be_described(literal->type, true))
        return;
    const char *value = arena_format("(%s)", tokens_spell(first, parser->at));
    const char *datum = arena_format("0, %s", describe_type(value, literal->type));
    edit_before(first, "(*(__typeof__%s *)%s &", value,
                hook_start("watch__frame", datum, WATCH__IS_SET, life_of_the_block(parser), value));
    edit_after(parser->at - 1, "))");
}

const char *parameter_hook(const Definition *function, const Member *parameter)
{
    Symbol symbol = {.name = parameter->name->word, .type = parameter->type, .is_defined = true};

    if (symbol.name->pointed_to_in != function)
        return "";
    return arena_format("%s;", hook_for(&symbol, "watch__frame", WATCH__IS_COPIED, (Life){0, 0}));
}

const char *global_hook(const Symbol *symbol)
{
    const char *hook = hook_for(symbol, "WATCH__FILE_SCOPE", WATCH__IS_STATIC, (Life){0, 0});

    return *hook != '\0' ? arena_format("%s;\n", hook) : "";
}
