/* The functions and lines of the watched code, as the compiler's debug information has them. */
#ifndef WATCH_CODE_H
#define WATCH_CODE_H

#include <stdbool.h>
#include <stdint.h>

/* Where the code of one source line begins. instrument.awk writes these, 32 bytes each. A mark
 * with no function ends a function, and one with no address ends the table. */
typedef struct Mark {
    uintptr_t address;
    const char *function;
    const char *file;
    int line;
    int ran; /* set by the code itself */
} Mark;

typedef struct Function {
    const char *name;
    const char *file; /* without its folder */
    bool is_students;
    int first_line, last_line; /* those of its braces */
    Mark *marks, *end;
} Function;

typedef struct Place {
    const Function *function; /* NULL outside the watched code */
    int line;
} Place;

/* Lines of one function. Bit 0 is its first line, and lines past the 64th are left out. */
typedef struct Trail {
    const Function *function;
    uint64_t lines;
} Trail;

/* The watched functions in turn, then NULL. There are none on an unknown kind of processor. */
const Function *code_function_at(int index);

bool code_has_students_class(void);

/* The function that holds this address, or NULL. */
const Function *code_function(uintptr_t address);

Place code_place(uintptr_t address);

/* The place of the call that will return to this address. */
Place code_caller(uintptr_t return_address);

/* The lines that have run since the last time of asking. `function` may be NULL. */
Trail code_take_trail(const Function *function);

typedef struct PlaceName {
    char text[256];
} PlaceName;

/* " in Rook_canAttack, at rook.c:12", or as much of that as is known. */
PlaceName code_describe(Place place);

#endif
