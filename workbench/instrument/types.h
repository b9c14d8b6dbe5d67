/* As much of a type as its declarator shows. Sizes and offsets are left to the compiler, and
 * whatever is unusual is TYPE_UNKNOWN, which gets no hook. */
#ifndef INSTRUMENT_TYPES_H
#define INSTRUMENT_TYPES_H

#include "instrument/tokens.h"

typedef enum TypeKind {
    TYPE_UNKNOWN,
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_FUNCTION,
    TYPE_RECORD,
} TypeKind;

typedef struct Type Type;

/* A member of a struct, or a parameter. */
typedef struct Member {
    Token *name; /* may be NULL */
    const Type *type;
    bool is_bit_field;
    bool is_read_only;             /* a parameter that points to const */
    const struct Record *taken_as; /* for `void *self`, the struct that the function then uses */
    struct Member *next;
} Member;

/* A struct or a union; or an enum, whose members are its constants. */
typedef struct Record {
    int number;
    const char *tag;  /* one is made up, if need be */
    const char *name; /* for people: its own tag, or else the first name that is declared with it */
    bool is_union, is_enum, is_packed;
    int depth;    /* of its scope */
    Token *brace; /* NULL while it is incomplete */
    Member *members;
    struct Edit *description; /* where its table goes; NULL if it has none */
    struct Record *next;
} Record;

struct Type {
    TypeKind kind;
    const Type *target; /* what is pointed to, held or returned */
    Record *record;
    const Record *enumeration;
    Member *parameters;
    Token *bracket; /* that opens an array's length or a function's parameters */
};

/* For the kinds up to TYPE_DOUBLE. */
const Type *type_basic(TypeKind kind);

Type *type_derived(TypeKind kind, const Type *target);

/* What `*` gives. */
const Type *type_target(const Type *type);

/* An array's innermost item, or else the type itself. */
const Type *type_item(const Type *type);

/* The function that a call to this type runs, or NULL. */
const Type *type_callee(const Type *type);

/* Is it a pointer to data, or an array, which turns into one? */
bool type_points_to_data(const Type *type);

bool type_is_whole_number(const Type *type);

/* The struct or union that this type is, or points to, if it has a table of its fields. Otherwise
 * NULL. */
const Record *type_struct(const Type *type);
const Record *type_pointed_struct(const Type *type);

/* Looks inside members with no name too. NULL if there is none. */
const Member *record_member(const Record *record, const Word *name);

#endif
