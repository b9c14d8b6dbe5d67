/* The pass reads one file by recursive descent, and hands what it finds to insert.h.
 * The compiler has accepted the file already, so the pass checks nothing that it need not. */
#ifndef INSTRUMENT_PARSER_H
#define INSTRUMENT_PARSER_H

#include "instrument/types.h"

#include <setjmp.h>

typedef enum SymbolKind { SYMBOL_VARIABLE, SYMBOL_TYPEDEF, SYMBOL_TAG } SymbolKind;

/* A function is a variable of a function's type. */
typedef struct Symbol {
    SymbolKind kind;
    Word *name;
    const Type *type;
    int depth; /* of its scope; 0 is the file's */
    const SourceFile *first_seen_in;
    bool is_static, is_inline, is_thread_local, is_register, is_const;
    bool is_extern;
    bool may_be_unset;   /* a local with no initializer, in a copy that checks reads */
    bool is_defined;     /* by the program, and not by a system header */
    bool has_length;     /* an array's, from its initializer */
    bool is_inline_only; /* each declaration is `inline`, so the file holds no code for it */
    struct Symbol *hidden, *previous;
} Symbol;

/* A function that has been given hooks. */
typedef struct Definition {
    int number;
    const Symbol *symbol;
    const Type *type;
    Token *brace;
    struct Definition *next;
} Definition;

typedef struct Parser {
    Token *tokens, *at;
    jmp_buf trouble;

    Symbol *symbols; /* those in scope, the latest first */
    int depth;

    const Definition *function; /* the one that is being read */
    int unevaluated;            /* above 0 where only a constant may stand, or nothing runs */
    int line;                   /* that the latest hook has set */
    bool has_pragma_pack, checks_reads;
    bool is_students;         /* or else the hooks of insert_access.c are not needed */
    const Token *block_brace; /* of the innermost block */

    /* What tables.c describes. Each list has its latest first. */
    Record *records;
    Definition *definitions;
    struct CallSite *sites;
    struct Access *accesses;
    struct Literal *texts;
    int record_count, definition_count, site_count, access_count;
} Parser;

/* parser.c: tokens and scopes */

_Noreturn void give_up(Parser *parser);
bool looking_at(const Parser *parser, const char *text);
bool consume(Parser *parser, const char *text);
void expect(Parser *parser, const char *text);
Token *expect_word(Parser *parser);
void skip_brackets(Parser *parser);
void skip_attributes(Parser *parser);

/* Steps over one token, or over a pair of brackets with all that is inside. */
void skip_one(Parser *parser);

void open_scope(Parser *parser);
void close_scope(Parser *parser);

/* Returns the symbol of that name in this scope, which is new unless it was declared before. */
Symbol *declare(Parser *parser, SymbolKind kind, const Token *name, const Type *type);

/* specifiers.c */

typedef struct Specifiers {
    Token *first, *end;
    const Type *type;
    Token *register_token;
    bool is_typedef, is_extern, is_static, is_inline, is_thread_local;
    bool is_implicit_int;
} Specifiers;

bool starts_type(const Token *token);
Specifiers specifiers(Parser *parser);

/* declarators.c */

typedef struct Declarator {
    Token *name; /* NULL if it is abstract */
    const Type *type;
} Declarator;

Declarator declarator(Parser *parser, const Specifiers *base);
Member *parameter(Parser *parser, const Specifiers *base);
const Type *type_name(Parser *parser);

/* declarations.c */

/* The declaration of a `for` can have no statement after it. */
typedef enum Position { AMONG_STATEMENTS, IN_FOR } Position;

/* False if the file holds something that the pass cannot read. */
bool translation_unit(Parser *parser);

/* Returns its variables, which for IN_FOR have no hooks yet. */
struct Variable *declaration(Parser *parser, Position position);
const Type *initializer(Parser *parser);

/* statements.c. Returns the type of its last expression, for ({ ... }). */

const Type *block(Parser *parser);

/* expressions.c */

typedef struct Operand {
    const Type *type;
    Token *first;
    const Symbol *function; /* if it only names one */
    bool is_variable;       /* it is only a variable's name */
    bool is_undeclared;     /* a name that only the compiler knows */
    const char *name;       /* of the member or variable that it ends with, and any index */
    const char *pointer;    /* if it is *p, the name of p */
    bool is_member;
    const Record *owner; /* of that member, if it is known */
    bool is_stored;      /* it may be part of an object, and & can be taken of it */
    bool is_packed;
    bool
        is_behind_pointer; /* it is *p or p[i], or lies in a union, and so may not be of its type */
    bool is_item;          /* it ends with an index */
    bool is_sum;           /* it is pointer + number */
    struct Edit *read[2];  /* the two halves of the hook that checks its value, or NULL */
    struct Access *access; /* the latest, on the way from the last pointer that was followed */
    struct Access *holder; /* of the object that has it in a field, or in its table */
    bool is_from_object;   /* it is an object's field, or lies in the table that one points to */
    const Type *sized; /* it is `sizeof` this type, or a multiple; TYPE_UNKNOWN if more is added */
} Operand;

Operand expression(Parser *parser);
Operand assignment(Parser *parser);

/* Reads with no hooks. */
Operand unevaluated(Parser *parser, Operand (*read)(Parser *parser));

#endif
