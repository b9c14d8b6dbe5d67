/* Inserts the hooks of runtime/hooks.h. Each is asked for when its construct has just been read,
 * unless it says otherwise.
 *
 * No hook may change what the program does. So a call stays a call, whose arguments the compiler
 * works out in its own order, and no expression gets a block round it, which would end the life of
 * a compound literal. Nor is the address of a plain variable taken: AddressSanitizer would move it
 * off the stack, which is very slow in a deep search. */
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

bool wants_hooks(const Parser *parser);

/* insert_flow.c: lines, functions and calls */

/* These three are asked for before their construct: a statement, a clause of a loop, and the right
 * side of && or ||. */
void insert_line(Parser *parser);
void insert_loop_line(Parser *parser, bool is_empty);
void insert_operand_line(Parser *parser);

/* `end` follows the function's declarator. */
void insert_function(const Definition *function, const Specifiers *base, const Token *name,
                     const Token *end);
void insert_return(Parser *parser, Token *keyword);
void insert_call(Parser *parser, const Operand *callee, const Arguments *arguments);

/* Each lists a site, if what has just been read is such a slip. */
void note_if_not_called(Parser *parser, const Operand *operand);
void note_if_assigned_in_test(Parser *parser, const Operand *left, const Token *operator);

/* insert_data.c: structs, variables and stores */

/* Keeps a place for the table of each record from `latest` back to `earlier`, which is left out. */
void insert_descriptions(Parser *parser, Record *latest, const Record *earlier);

void insert_variable(Parser *parser, const Variable *variable);
void insert_literal(Parser *parser, const Operand *literal);
void insert_cast(Parser *parser, const Operand *cast, const Type *from);
void insert_assignment(Parser *parser, const Operand *left, const Token *operator,
                       const Type * from);
void insert_test(Parser *parser, const Operand *tested);
void insert_write(Parser *parser, const Operand *target);

/* The statement that tells the watcher of a struct or an array, or "" for any other variable. */
const char *variable_hook(const Symbol *symbol, const char *frame, int start);

#endif
