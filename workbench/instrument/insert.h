/* Inserts the hooks of watcher/hooks.h. Each is asked for when its construct has just been read,
 * unless it says otherwise.
 *
 * No hook may change what the program does. So a call stays a call, whose arguments the compiler
 * works out in its own order, and no expression gets a block round it, which would end the life of
 * a compound literal. Nor is the address of a plain local taken, unless the program takes it:
 * AddressSanitizer would move it off the stack, which is very slow in a deep search. */
#ifndef INSTRUMENT_INSERT_H
#define INSTRUMENT_INSERT_H

#include "instrument/parser.h"

typedef struct Variable {
    const Symbol *symbol;
    const Type *initial; /* the type of its initializer; NULL if it has none */
    const Token *last;
    struct Variable *next;
} Variable;

typedef struct Arguments {
    Token *bracket, *last_of_first;
    const Type *sized; /* by a sizeof among them */
} Arguments;

/* One row of the file's table of sites. */
typedef struct CallSite {
    int line, way;
    const char *slot;
    bool is_member, is_from_object;
    int function; /* the number of the one that it stands in */
    const Record *owner;
    const Type *sized;
    struct CallSite *next;
} CallSite;

/* One row of the file's table of accesses. */
typedef struct Access {
    const char *name, *slot, *pointer;
    int number, purpose;
    const struct Access *inner; /* see watch__access */
    struct Access *outer;       /* in a.b.c, that of `b` for that of `c` */
    struct Access *next;
} Access;

typedef struct Literal {
    const char *text; /* as in the source */
    struct Literal *next;
} Literal;

bool wants_hooks(const Parser *parser);

/* insert_flow.c: lines, functions and calls */

/* These three are asked for before their construct: a statement, a clause of a loop, and the right
 * side of && or ||. */
void insert_line(Parser *parser);
void insert_loop_line(Parser *parser, bool is_empty);
void insert_operand_line(Parser *parser);

/* A loop has been read, whose test lies from `test` up to `end`. */
void insert_turn(Parser *parser, Token *test, const Token *end);

/* `end` follows the function's declarator. */
void insert_function(const Definition *function, const Specifiers *base, const Token *name,
                     const Token *end);
void insert_return(Parser *parser, Token *keyword);
void insert_call(Parser *parser, const Operand *callee, const Arguments *arguments);

/* Is it a function of the library whose stores the watcher would not hear of? */
bool is_unhooked_in_library(const Symbol *function);

/* Each lists a site, if what has just been read is such a slip. */
void note_if_not_called(Parser *parser, const Operand *operand);
void note_if_assigned_in_test(Parser *parser, const Operand *left, const Token *operator);
void note_if_fraction_is_lost(Parser *parser, const Token *dividend, Token *slash);

/* insert_data.c: structs, conversions and stores */

/* Keeps a place for the table of each record from `latest` back to `earlier`, which is left out. */
void insert_descriptions(Parser *parser, Record *latest, const Record *earlier);

/* A pointer variable has been given its first value. Returns the hook, which may be "". */
const char *conversion_hook(Parser *parser, const Variable *variable);

void insert_cast(Parser *parser, const Operand *cast, const Operand *from);
void insert_assignment(Parser *parser, const Operand *left, const Token *operator,
                       const Operand * from);
void insert_test(Parser *parser, const Operand *tested);
void insert_write(Parser *parser, const Operand *target);

/* Lists the literal that has just been read, if it is a string. */
void note_text(Parser *parser, const Token *first);

/* insert_access.c: fields, items and pointers */

/* These two return the latest access on the way, which may be an earlier one, or NULL. */
Access *insert_field(Parser *parser, const Operand *whole, Token *mark, const Member *member);
Access *insert_index(Parser *parser, const Operand *array, Token *index, Access *outer);

/* An access is a read, until the operand turns out to be written or pointed to. */
void note_purpose(const Operand *operand, int purpose);

/* Likewise a value is checked, until it turns out that the program does not use it. */
void insert_read(Parser *parser, Operand *operand);
void cancel_read(const Operand *operand);

/* `callee` and `parameter` may be NULL. */
void insert_loan(Parser *parser, const Symbol *callee, const Member *parameter,
                 const Operand *argument);
void insert_sum(Parser *parser, const Operand *sum, Token *first_operator);
void insert_item_address(Parser *parser, const Operand *item, Token *ampersand);

/* insert_variables.c: the lives of variables */

/* This is asked for before the function's body is read. */
void find_addresses_taken(const Definition *function);

bool has_watched_address(const Parser *parser, const Symbol *variable);
void insert_variable(Parser *parser, const Variable *variable);
void insert_loop_variables(Parser *parser, const Variable *variables, const Token *bracket,
                           Token *semicolon);
void insert_literal(Parser *parser, const Operand *literal);

/* These return statements, or "". */
const char *parameter_hook(const Definition *function, const Member *parameter);
const char *global_hook(const Symbol *symbol);

#endif
