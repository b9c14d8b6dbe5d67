#include "instrument/parser.h"

#include "base/tools/arena.h"

void give_up(Parser *parser)
{
    longjmp(parser->trouble, 1);
}

bool looking_at(const Parser *parser, const char *text)
{
    return is_spelt(parser->at, text);
}

bool consume(Parser *parser, const char *text)
{
    if (!looking_at(parser, text))
        return false;
    parser->at++;
    return true;
}

void expect(Parser *parser, const char *text)
{
    if (!consume(parser, text))
        give_up(parser);
}

Token *expect_word(Parser *parser)
{
    if (parser->at->kind != TOKEN_WORD)
        give_up(parser);
    return parser->at++;
}

void skip_brackets(Parser *parser)
{
    if (parser->at->mate == NULL || parser->at->mate < parser->at)
        give_up(parser);
    parser->at = parser->at->mate + 1;
}

void skip_one(Parser *parser)
{
    Token *mate = parser->at->mate;

    parser->at = (mate != NULL && mate > parser->at ? mate : parser->at) + 1;
}

void skip_attributes(Parser *parser)
{
    for (;;) {
        if (token_keyword(parser->at) == KEYWORD_ATTRIBUTE)
            parser->at++;
        else if (!looking_at(parser, "[") || !is_spelt(parser->at + 1, "["))
            return;
        skip_brackets(parser);
    }
}

static Symbol **meaning_of(Word *name, SymbolKind kind)
{
    return kind == SYMBOL_TAG ? &name->tag : &name->symbol;
}

void open_scope(Parser *parser)
{
    parser->depth++;
}

void close_scope(Parser *parser)
{
    for (; parser->symbols != NULL && parser->symbols->depth == parser->depth;
         parser->symbols = parser->symbols->previous)
        *meaning_of(parser->symbols->name, parser->symbols->kind) = parser->symbols->hidden;
    parser->depth--;
}

Symbol *declare(Parser *parser, SymbolKind kind, const Token *name, const Type *type)
{
    Symbol **meaning = meaning_of(name->word, kind);

    if (*meaning == NULL || (*meaning)->depth != parser->depth) {
        Symbol *symbol = arena_take(sizeof *symbol);
        *symbol = (Symbol){.name = name->word,
                           .depth = parser->depth,
                           .first_seen_in = name->file,
                           .is_inline_only = true,
                           .hidden = *meaning,
                           .previous = parser->symbols};
        *meaning = parser->symbols = symbol;
    }
    (*meaning)->kind = kind;
    (*meaning)->type = type;
    return *meaning;
}
