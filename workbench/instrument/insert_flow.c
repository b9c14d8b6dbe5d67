#include "base/tools/arena.h"
#include "instrument/describe.h"
#include "instrument/edits.h"
#include "instrument/insert.h"
#include "watcher/hooks.h"

#include <stdlib.h>
#include <string.h>

/* The library's functions that get a hook. watcher/calls/library.c has its own of the first list.
 */
#define REPLACED                                                                                   \
    "malloc calloc realloc free strdup strndup aligned_alloc memset memcpy memmove exit _exit "    \
    "_Exit"
#define PRINTING                                                                                   \
    "printf fprintf vprintf vfprintf puts fputs putchar putc fputc fwrite perror fflush"
#define WAITING                                                                                    \
    "scanf fscanf fgets getchar getc fgetc getline fread read sleep usleep nanosleep pause "       \
    "system raise kill munmap execl execlp execv execvp execve quick_exit"

#define QUIET "abs labs fabs sqrt pow floor ceil sin cos rand atoi sprintf snprintf qsort"

/* These work only if the compiler sees them called by name. */
#define NEVER_BY_POINTER "setjmp _setjmp sigsetjmp __sigsetjmp vfork getcontext alloca"

enum { NO_HOOK = -1 };

bool wants_hooks(const Parser *parser)
{
    return parser->function != NULL && parser->unevaluated == 0;
}

/* 0 for a line of another file, which an #include has put inside the function. */
static int line_of(const Parser *parser, const Token *token)
{
    return token->file == parser->function->brace->file ? token->line : 0;
}

static const char *line_hook(Parser *parser)
{
    parser->line = line_of(parser, parser->at);
    return arena_format("watch__line(watch__frame, %d, %d)", parser->line,
                        (int)(parser->at - parser->tokens));
}

/* It follows the token before, so that it cannot come between a pragma and its statement. */
void insert_line(Parser *parser)
{
    if (wants_hooks(parser))
        edit_after(parser->at - 1, "%s;", line_hook(parser));
}

void insert_loop_line(Parser *parser, bool is_empty)
{
    if (wants_hooks(parser))
        edit_after(parser->at - 1, is_empty ? "%s" : "%s,", line_hook(parser));
}

void insert_operand_line(Parser *parser)
{
    if (wants_hooks(parser) && line_of(parser, parser->at) != parser->line)
        edit_after(parser->at - 1, is_spelt(parser->at - 1, "&&") ? "%s &&" : "!%s ||",
                   line_hook(parser));
}

/* It calls nothing and changes nothing, so it can be worked out twice. */
static bool is_plain_number(const Token *first, const Token *end)
{
    while (first < end && (first->kind != TOKEN_MARK || word_is_among(first->text, "+ - * -> .")))
        first++;
    return first == end;
}

void insert_turn(Parser *parser, Token *test, const Token *end)
{
    bool tests_a_counter = test->word != NULL && is_spelt(test + 1, "<=");

    if (wants_hooks(parser) && parser->checks_reads && tests_a_counter &&
        is_plain_number(test + 2, end))
        edit_before(test, "watch__turn(watch__frame, %d, %d, \"%s\", %s == %s),",
                    line_of(parser, test), line_of(parser, parser->at - 1), test->text, test->text,
                    tokens_spell(test + 2, end));
}

/* A further argument for watch__enter or watch__return, with its comma. */
static const char *value_of(const char *name, const Type *type)
{
    switch (describe_kind(type)) {
    case WATCH__UNKNOWN:
        return "";
    case WATCH__FLOAT:
    case WATCH__DOUBLE:
        return arena_format(", (long double)%s", name);
    case WATCH__TEXT:
    case WATCH__POINTER:
        return arena_format(", (const void *)%s", name);
    case WATCH__CODE:
        return arena_format(", (watch__code)%s", name);
    case WATCH__STRUCT:
        return arena_format(", (const void *)&%s", name);
    default:
        return arena_format(", (long long)%s", name);
    }
}

/* The function's own heading, less its parameters and all that is no part of a type. */
static const char *result_type(const Definition *function, const Token *token, const Token *name,
                               const Token *end)
{
    const char *text = "";

    for (; token < end; token++) {
        if (token == function->type->bracket || (is_spelt(token, "[") && is_spelt(token + 1, "[")))
            token = token->mate;
        else if (token_keyword(token) == KEYWORD_ATTRIBUTE)
            token = token[1].mate;
        else if (token == name)
            text = arena_format("%s watch__result_%d", text, function->number);
        else if (token_keyword(token) != KEYWORD_STORAGE && !is_spelt(token, "__extension__"))
            text = arena_format("%s %s", text, token->text);
    }
    return text;
}

/* gcc lets the builder rename a function only if it is declared before it is defined. */
static const char *prototype(const Definition *function, const Token *first, const Token *end)
{
    const Token *bracket = function->type->bracket;
    bool is_old_style = !starts_type(bracket + 1);

    if (function->symbol->is_static)
        return "";
    if (!is_old_style)
        return arena_format("%s;", tokens_spell(first, end));
    return arena_format("%s%s;", tokens_spell(first, bracket + 1),
                        tokens_spell(bracket->mate, end));
}

/* The body becomes an inner block, since some things must come first in theirs. */
void insert_function(const Definition *function, const Specifiers *base, const Token *name,
                     const Token *end)
{
    const Member *each = function->type->parameters;
    const char *values = "", *variables = "";

    for (int i = 0; i < WATCH__MOST_ARGUMENTS && each != NULL; i++, each = each->next) {
        if (each->name == NULL)
            continue;
        values = arena_format("%s%s", values, value_of(each->name->text, each->type));
        variables = arena_format("%s%s", variables, parameter_hook(function, each));
    }
    edit_before(base->first, "%s", prototype(function, base->first, end));
    edit_before(base->first, "typedef %s%s;", base->is_implicit_int ? "int" : "",
                result_type(function, base->first, name, end));
    edit_before(function->brace,
                "{ const int watch__frame = watch__enter(&watch__functions[%d]%s); %s",
                function->number, values, variables);
    edit_after(function->brace->mate, "watch__leave(watch__frame, %d); }",
               function->brace->mate->line);
}

void insert_return(Parser *parser, Token *keyword)
{
    Token *semicolon = parser->at - 1;

    if (!wants_hooks(parser))
        return;
    const Type *result = parser->function->type->target;
    int line = line_of(parser, keyword);
    if (semicolon == keyword + 1 || result->kind == TYPE_VOID) {
        keyword->replacement = "";
        edit_after(semicolon, "watch__leave(watch__frame, %d); return;", line);
        return;
    }
    keyword->replacement =
        arena_format("{ watch__result_%d watch__result = (", parser->function->number);
    semicolon->replacement =
        arena_format("); watch__return(watch__frame, %d%s); return watch__result; }", line,
                     value_of("watch__result", result));
}

static int way_by_name(const Symbol *function)
{
    const char *name = function->name->text;
    bool is_nested = function->depth > 0 && function->is_defined;

    if (is_nested || word_is_among(name, NEVER_BY_POINTER) || strstr(name, "__builtin") == name)
        return NO_HOOK;
    if (word_is_among(name, PRINTING))
        return WATCH__TO_PRINT;
    if (word_is_among(name, WAITING))
        return WATCH__TO_WAIT;
    bool is_students = !function->first_seen_in->is_system || function->is_defined;
    return is_students || word_is_among(name, REPLACED) ? WATCH__BY_NAME : NO_HOOK;
}

bool is_unhooked_in_library(const Symbol *function)
{
    int way = way_by_name(function);

    return way == WATCH__TO_WAIT ||
           (way == NO_HOOK && !word_is_among(function->name->text, NEVER_BY_POINTER));
}

static int add_site(Parser *parser, int way, const Operand *callee, const Arguments *arguments)
{
    CallSite *site = arena_take(sizeof *site);

    *site = (CallSite){line_of(parser, arguments->bracket), way, .sized = arguments->sized,
                       .function = parser->function->number, .next = parser->sites};
    if ((way == WATCH__BY_POINTER || way == WATCH__NOT_CALLED) && callee->name != NULL) {
        site->slot = callee->name;
        site->is_member = callee->is_member;
        site->is_from_object = callee->is_from_object;
        site->owner = callee->owner;
    }
    parser->sites = site;
    return parser->site_count++;
}

/* A method need not declare its receiver, as in `static bool no()`, so the sender names it. */
static void insert_receiver(const Operand *callee, const Arguments *arguments, int site)
{
    const Type *function = type_callee(callee->type);
    const Member *first = function != NULL ? function->parameters : NULL;

    if (first == NULL || arguments->last_of_first == NULL)
        return;
    if (describe_kind(first->type) != WATCH__POINTER)
        return;
    edit_before(arguments->bracket + 1, "watch__first(watch__frame, &watch__sites[%d],", site);
    edit_after(arguments->last_of_first, ")");
}

/* It may print, as `write` does, unless it is one of the usual ones for strings and numbers. */
static void insert_library_call(Parser *parser, const Operand *callee)
{
    const char *name = callee->function->name->text;
    bool is_quiet = strncmp(name, "str", 3) == 0 || strncmp(name, "mem", 3) == 0 ||
                    strncmp(name, "__", 2) == 0 || word_is_among(name, QUIET);

    if (is_quiet || !is_unhooked_in_library(callee->function))
        return;
    edit_before(callee->first, "(watch__call_library(watch__frame),");
    edit_after(parser->at - 1, ")");
}

void insert_call(Parser *parser, const Operand *callee, const Arguments *arguments)
{
    int way = callee->function != NULL ? way_by_name(callee->function) : WATCH__BY_POINTER;

    if (!wants_hooks(parser) || callee->is_undeclared)
        return;
    if (way == NO_HOOK) {
        insert_library_call(parser, callee);
        return;
    }
    int site = add_site(parser, way, callee, arguments);
    parser->line = parser->sites->line;
    edit_before(callee->first,
                "((__typeof__(&*%s))watch__call(watch__frame, &watch__sites[%d], (watch__code)",
                tokens_spell(callee->first, arguments->bracket), site);
    edit_after(arguments->bracket - 1, "))");
    if (way == WATCH__BY_POINTER)
        insert_receiver(callee, arguments, site);
}

void note_if_not_called(Parser *parser, const Operand *operand)
{
    bool is_kept = word_is_among(operand->first[-1].text, "= == != , { & *") ||
                   word_is_among(parser->at->text, "= == != , }");

    if (wants_hooks(parser) && operand->is_member && type_callee(operand->type) != NULL && !is_kept)
        add_site(parser, WATCH__NOT_CALLED, operand, &(Arguments){.bracket = parser->at - 1});
}

static bool is_constant(const Token *first, const Token *end)
{
    while (first < end &&
           (first->kind == TOKEN_LITERAL || word_is_among(first->text, "( void * )")))
        first++;
    return first == end;
}

static bool has_call(const Token *first, const Token *end)
{
    while (first < end && !is_spelt(first, "("))
        first++;
    return first < end;
}

/* `if ((next = self->next))` is an idiom. Before a `?`, as in an assert, only a call's result is.
 */
void note_if_assigned_in_test(Parser *parser, const Operand *left, const Token *operator)
{
    const Token *before = left->first - 1, *after = parser->at;

    for (; is_spelt(before, "(") && before->mate == after; after++)
        before--;
    bool is_tested = after > parser->at && (word_is_among(before->text, "if while && || !") ||
                                            word_is_among(after->text, "&& || ?"));
    bool is_slip = is_constant(operator+ 1, parser->at) ||
                   (is_spelt(after, "?") && !has_call(operator+ 1, parser->at));
    if (wants_hooks(parser) && is_tested && is_slip)
        add_site(parser, WATCH__ASSIGNS_IN_TEST, left, &(Arguments){.bracket = parser->at - 1});
}

static bool has_remainder(const Token *dividend, const Token *divisor)
{
    long by = strtol(divisor->text, NULL, 0);

    return by > 0 && strtol(dividend->text, NULL, 0) % by != 0;
}

/* Whole numbers have just been divided. That is a slip in 1 / 2, and wherever a formula is meant.
 */
void note_if_fraction_is_lost(Parser *parser, const Token *dividend, Token *slash)
{
    if (!wants_hooks(parser))
        return;
    TypeKind result = parser->function->type->target->kind;
    bool is_of_constants = dividend + 1 == slash && has_remainder(dividend, slash + 1);
    if (is_of_constants || result == TYPE_DOUBLE || result == TYPE_FLOAT)
        add_site(parser, WATCH__LOSES_FRACTION, NULL, &(Arguments){.bracket = slash});
}
