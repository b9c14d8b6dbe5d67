#include "instrument/edits.h"
#include "instrument/insert.h"

static const Type *statement(Parser *parser);

/* It gets braces, since its hook makes it two statements. */
static void substatement(Parser *parser)
{
    if (wants_hooks(parser))
        edit_after(parser->at - 1, "{");
    statement(parser);
    if (wants_hooks(parser))
        edit_after(parser->at - 1, "}");
}

/* A loop comes back to this with no statement in between, so it has a hook of its own. */
static void loop_clause(Parser *parser, const char *end)
{
    insert_loop_line(parser, looking_at(parser, end));
    if (!looking_at(parser, end))
        expression(parser);
    expect(parser, end);
}

static void condition(Parser *parser)
{
    expect(parser, "(");
    expression(parser);
    expect(parser, ")");
}

static void if_statement(Parser *parser)
{
    condition(parser);
    substatement(parser);
    if (consume(parser, "else"))
        substatement(parser);
}

static void switch_statement(Parser *parser)
{
    condition(parser);
    substatement(parser);
}

static void while_statement(Parser *parser)
{
    expect(parser, "(");
    Token *test = parser->at;
    loop_clause(parser, ")");
    substatement(parser);
    insert_turn(parser, test, test[-1].mate);
}

static void do_statement(Parser *parser)
{
    substatement(parser);
    expect(parser, "while");
    expect(parser, "(");
    loop_clause(parser, ")");
    expect(parser, ";");
}

static void for_statement(Parser *parser)
{
    const Token *bracket = parser->at;
    const Variable *variables = NULL;

    expect(parser, "(");
    open_scope(parser);
    if (starts_type(parser->at))
        variables = declaration(parser, IN_FOR);
    else
        loop_clause(parser, ";");
    Token *semicolon = parser->at - 1;
    loop_clause(parser, ";");
    const Token *end_of_test = parser->at - 1;
    loop_clause(parser, ")");
    substatement(parser);
    insert_turn(parser, semicolon + 1, end_of_test);
    insert_loop_variables(parser, variables, bracket, semicolon);
    close_scope(parser);
}

static void return_statement(Parser *parser)
{
    Token *keyword = parser->at - 1;

    if (!looking_at(parser, ";"))
        expression(parser);
    expect(parser, ";");
    insert_return(parser, keyword);
}

static void goto_statement(Parser *parser)
{
    if (consume(parser, "*"))
        expression(parser);
    else
        expect_word(parser);
    expect(parser, ";");
}

static void skip_statement(Parser *parser)
{
    while (!consume(parser, ";")) {
        if (parser->at->kind == TOKEN_END)
            give_up(parser);
        skip_one(parser);
    }
}

static bool label(Parser *parser)
{
    if (consume(parser, "case")) {
        do
            unevaluated(parser, assignment);
        while (consume(parser, "..."));
    } else if (parser->at->word != NULL && is_spelt(parser->at + 1, ":")) {
        parser->at++;
    } else {
        return false;
    }
    expect(parser, ":");
    return true;
}

static bool keyword_statement(Parser *parser)
{
    static const struct {
        const char *keyword;
        void (*read)(Parser *parser);
    } statements[] = {
        {"if", if_statement},     {"switch", switch_statement}, {"while", while_statement},
        {"do", do_statement},     {"for", for_statement},       {"return", return_statement},
        {"goto", goto_statement}, {"break", skip_statement},    {"continue", skip_statement},
    };

    for (size_t i = 0; i < sizeof statements / sizeof *statements; i++) {
        if (consume(parser, statements[i].keyword)) {
            statements[i].read(parser);
            return true;
        }
    }
    return false;
}

static const Type *statement(Parser *parser)
{
    const Type *type = type_basic(TYPE_UNKNOWN);

    while (label(parser))
        continue;
    if (looking_at(parser, "{"))
        return block(parser);
    if (looking_at(parser, "}") || consume(parser, ";"))
        return type;

    insert_line(parser);
    skip_attributes(parser);
    Keyword keyword = token_keyword(parser->at);
    if (keyword == KEYWORD_ASM || keyword == KEYWORD_ASSERT || looking_at(parser, ";")) {
        skip_statement(parser);
    } else if (starts_type(parser->at)) {
        declaration(parser, AMONG_STATEMENTS);
    } else if (!keyword_statement(parser)) {
        type = expression(parser).type;
        expect(parser, ";");
    }
    return type;
}

const Type *block(Parser *parser)
{
    const Type *type = type_basic(TYPE_UNKNOWN);
    const Token *outer = parser->block_brace;

    parser->block_brace = parser->at;
    expect(parser, "{");
    open_scope(parser);
    while (looking_at(parser, "__label__"))
        skip_statement(parser);
    while (!consume(parser, "}"))
        type = statement(parser);
    close_scope(parser);
    parser->block_brace = outer;
    return type;
}
