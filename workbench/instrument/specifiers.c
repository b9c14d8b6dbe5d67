/* The first half of a declaration: static const struct Queen { ... } */
#include "base/tools/arena.h"
#include "instrument/edits.h"
#include "instrument/parser.h"

static bool is_typedef_name(const Token *token)
{
    return token->word != NULL && token->word->symbol != NULL &&
           token->word->symbol->kind == SYMBOL_TYPEDEF;
}

bool starts_type(const Token *token)
{
    Keyword keyword = token_keyword(token);

    if (is_spelt(token, "__extension__"))
        return starts_type(token + 1);
    return (keyword >= KEYWORD_STORAGE && keyword <= KEYWORD_ATTRIBUTE) || is_typedef_name(token);
}

static Member *named_member(Parser *parser, const Specifiers *base)
{
    Declarator declared = declarator(parser, base);
    Member *member = arena_take(sizeof *member);

    *member = (Member){declared.name, declared.type, .is_bit_field = consume(parser, ":")};
    if (member->is_bit_field)
        unevaluated(parser, assignment);
    skip_attributes(parser);
    return member;
}

/* With -fms-extensions, `struct Shape;` takes in the fields of a struct that was defined earlier.
 */
static bool is_unnamed_member(const Record *record, const Token *declaration)
{
    return record->tag == NULL || (record->brace != NULL && record->brace < declaration);
}

/* Appends the members of one declaration, and returns the new end of the list. */
static Member **member_declaration(Parser *parser, Member **end)
{
    const Token *start = parser->at;
    Specifiers base = specifiers(parser);

    if (consume(parser, ";")) {
        if (base.type->kind != TYPE_RECORD || !is_unnamed_member(base.type->record, start))
            return end;
        *end = arena_take(sizeof **end);
        (*end)->type = base.type;
        return &(*end)->next;
    }
    do {
        Member *member = named_member(parser, &base);
        if (member->name != NULL) {
            *end = member;
            end = &member->next;
        }
    } while (consume(parser, ","));
    if (!looking_at(parser, "}"))
        expect(parser, ";");
    return end;
}

static void record_body(Parser *parser, Record *record, const Token *keyword)
{
    Member **end = &record->members;
    Token *brace = parser->at++;

    while (!consume(parser, "}")) {
        if (token_keyword(parser->at) == KEYWORD_ASSERT) {
            parser->at++;
            skip_brackets(parser);
        } else if (!consume(parser, ";")) {
            end = member_declaration(parser, end);
        }
    }
    skip_attributes(parser);
    record->brace = brace;
    record->depth = parser->depth;
    record->is_packed = parser->has_pragma_pack || tokens_mention(keyword, parser->at, "packed") ||
                        tokens_mention(keyword, parser->at, "__packed__");
    record->next = parser->records;
    parser->records = record;
}

static const Type *new_record(Parser *parser, const Token *keyword, const Token *tag)
{
    Type *type = type_derived(TYPE_RECORD, NULL);

    type->record = arena_take(sizeof *type->record);
    type->record->number = parser->record_count++;
    type->record->is_union = is_spelt(keyword, "union");
    if (tag != NULL) {
        type->record->tag = type->record->name = tag->text;
        declare(parser, SYMBOL_TAG, tag, type);
    }
    return type;
}

static const Type *record_specifier(Parser *parser, const Token *keyword, const Token *tag)
{
    const Symbol *known = tag != NULL ? tag->word->tag : NULL;
    bool declares_it_here = looking_at(parser, "{") || looking_at(parser, ";");

    if (known != NULL && declares_it_here && known->depth != parser->depth)
        known = NULL;
    const Type *type = known != NULL ? known->type : new_record(parser, keyword, tag);
    if (looking_at(parser, "{"))
        record_body(parser, type->record, keyword);
    return type;
}

static void enum_body(Parser *parser, Record *record, const Type *type)
{
    Member **end = &record->members;

    record->brace = parser->at++;
    while (!consume(parser, "}")) {
        *end = arena_take(sizeof **end);
        **end = (Member){expect_word(parser), .type = type};
        declare(parser, SYMBOL_VARIABLE, (*end)->name, type);
        end = &(*end)->next;
        skip_attributes(parser);
        if (consume(parser, "="))
            unevaluated(parser, assignment);
        consume(parser, ",");
    }
    record->next = parser->records;
    parser->records = record;
}

static const Type *enum_specifier(Parser *parser, const Token *tag)
{
    if (looking_at(parser, ":") && starts_type(parser->at + 1)) {
        parser->at++;
        specifiers(parser);
    }
    if (!looking_at(parser, "{"))
        return tag != NULL && tag->word->tag != NULL ? tag->word->tag->type
                                                     : type_basic(TYPE_SIGNED);
    Type *type = type_derived(TYPE_SIGNED, NULL);
    Record *record = arena_take(sizeof *record);
    *record = (Record){parser->record_count++, "", .is_enum = true, .depth = parser->depth};
    type->enumeration = record;
    if (tag != NULL)
        declare(parser, SYMBOL_TAG, tag, type);
    enum_body(parser, record, type);
    return type;
}

static const Type *tagged_specifier(Parser *parser)
{
    const Token *keyword = parser->at++;

    skip_attributes(parser);
    const Token *tag =
        looking_at(parser, "{") || looking_at(parser, ":") ? NULL : expect_word(parser);
    if (is_spelt(keyword, "enum"))
        return enum_specifier(parser, tag);
    return record_specifier(parser, keyword, tag);
}

static const Type *typeof_specifier(Parser *parser)
{
    parser->at++;
    expect(parser, "(");
    const Type *type =
        starts_type(parser->at) ? type_name(parser) : unevaluated(parser, expression).type;
    expect(parser, ")");
    return type;
}

/* Each word refines what the earlier ones have said: `unsigned`, and then `char`. */
static const Type *basic_specifier(Parser *parser, const Type *so_far)
{
    static const struct {
        const char *words;
        TypeKind kind;
    } decisive[] = {{"void", TYPE_VOID},
                    {"_Bool", TYPE_BOOL},
                    {"float", TYPE_FLOAT},
                    {"double", TYPE_DOUBLE},
                    {"unsigned", TYPE_UNSIGNED},
                    {"signed __signed __signed__", TYPE_SIGNED},
                    {"__int128 __auto_type", TYPE_UNKNOWN}};
    const Token *token = parser->at++;

    for (size_t i = 0; i < sizeof decisive / sizeof *decisive; i++) {
        if (word_is_among(token->text, decisive[i].words))
            return type_basic(decisive[i].kind);
    }
    if (so_far != NULL)
        return so_far;
    return type_basic(is_spelt(token, "char") ? TYPE_CHAR : TYPE_SIGNED);
}

static void storage_specifier(Parser *parser, Specifiers *found)
{
    Token *token = parser->at++;

    found->is_typedef |= is_spelt(token, "typedef");
    found->is_extern |= is_spelt(token, "extern");
    found->is_static |= word_is_among(token->text, "static constexpr");
    found->is_inline |= word_is_among(token->text, "inline __inline __inline__");
    found->is_thread_local |= word_is_among(token->text, "_Thread_local __thread thread_local");
    if (is_spelt(token, "register"))
        found->register_token = token;
}

/* Returns false at a token that is no specifier. */
static bool specifier(Parser *parser, Specifiers *found)
{
    Keyword keyword = token_keyword(parser->at);
    bool is_atomic_of = looking_at(parser, "_Atomic") && is_spelt(parser->at + 1, "(");

    if (keyword == KEYWORD_STORAGE)
        storage_specifier(parser, found);
    else if (keyword == KEYWORD_TYPEOF || is_atomic_of)
        found->type = typeof_specifier(parser);
    else if (keyword == KEYWORD_QUALIFIER || looking_at(parser, "__extension__"))
        parser->at++;
    else if (keyword == KEYWORD_BASIC)
        found->type = basic_specifier(parser, found->type);
    else if (keyword == KEYWORD_TAG)
        found->type = tagged_specifier(parser);
    else if (found->type == NULL && is_typedef_name(parser->at))
        found->type = parser->at++->word->symbol->type;
    else
        return false;
    return true;
}

/* The tables must be able to name a struct. One with no declarator has to stay without a tag. */
static void give_a_tag(Parser *parser, Record *record)
{
    if (record->tag != NULL || record->brace == NULL || looking_at(parser, ";"))
        return;
    record->tag = arena_format("watch__tag_%d", record->number);
    edit_before(record->brace, "%s", record->tag);
}

Specifiers specifiers(Parser *parser)
{
    Specifiers found = {.first = parser->at};

    do
        skip_attributes(parser);
    while (specifier(parser, &found));
    found.end = parser->at;
    found.is_implicit_int = found.type == NULL;
    if (found.is_implicit_int)
        found.type = type_basic(TYPE_SIGNED);
    if (found.type->kind == TYPE_RECORD && !found.first->file->is_system)
        give_a_tag(parser, found.type->record);
    return found;
}
