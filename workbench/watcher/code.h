/* The functions and lines of the watched code. */
#ifndef WATCHER_CODE_H
#define WATCHER_CODE_H

#include "watcher/hooks.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct watch__function Function;
typedef struct watch__site Site;
typedef struct watch__struct Struct;
typedef struct watch__datum Datum;
typedef struct watch__access Access;
typedef watch__code Code;

/* An argument or a result. Its Datum says which member is meant. */
typedef struct Value {
    union {
        long long integer;
        double real;
        const void *pointer; /* also a struct's address */
        Code code;
    };
    bool is_lost; /* it is a long double that no double comes near */
} Value;

static inline Value code_real_value(long double exact)
{
    double real = (double)exact;

    return (Value){.real = real,
                   .is_lost =
                       real != exact && __builtin_isfinite(exact) && !__builtin_isnormal(real)};
}

typedef struct Place {
    const Function *function; /* NULL outside the watched code, and in a driver */
    int line;                 /* 0 if it is not known */
} Place;

/* A student's files, with their headers. A header comes once for each file that includes it. */
void code_visit_paths(void (*visit)(const char *path));

/* The name of the student's file that has been handed in last, or NULL if that was another's. */
const char *code_latest_file(void);

/* Does one of the program's string literals begin here? */
bool code_is_literal(const void *address);

/* The watched functions in turn, then NULL. A driver's are left out. */
Function *code_function_at(int index);

/* NULL if no watched function begins there. */
const Function *code_function(Code address);

/* The last one to begin at or before this address, or NULL. */
const Function *code_function_before(uintptr_t address);

bool code_is_students(const Function *function);
bool code_has_students(void);

/* Is there a call through a member or a variable of this name? */
bool code_has_slot(const char *name);

void code_visit_sites(void (*visit)(const Site *site));

/* Its file's name, without the folder. */
const char *code_file(const Function *function);

typedef struct PlaceName {
    char text[256];
} PlaceName;

/* " in Rook_canAttack, at rook.c:12", or as much of that as is known. */
PlaceName code_describe(Place place);

#endif
