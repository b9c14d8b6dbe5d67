/* What went wrong with a class, as a value. The caller decides how to report it. */
#ifndef QUEENS_CHAIN_FAULT_H
#define QUEENS_CHAIN_FAULT_H

#include "queen.h"

typedef enum FaultKind {
    FAULT_NONE,
    FAULT_NO_OBJECT,
    FAULT_NOT_INITIALIZED,
    FAULT_EMPTY_SLOT,
    FAULT_OFF_BOARD,
    FAULT_RECURSION,
    FAULT_ENDLESS_LOOP,
    FAULT_CRASH,
    FAULT_MEMORY,
    FAULT_EXIT,
} FaultKind;

typedef struct Fault {
    FaultKind kind;
    char text[640];      /* a sentence for the student */
    char brief[400];     /* the same, with no message's number; empty if `text` has none */
    int status;          /* to exit with: 0, 2, or what the class has given to exit */
    const Queen *object; /* who is at fault, where the driver has found that; or NULL */
    int column;
} Fault;

__attribute__((format(printf, 2, 3))) Fault fault_of(FaultKind kind, const char *format, ...);

/* Can this new object be sent every message? Column 0 is the end of the chain. */
Fault fault_in_object(const Queen *object, int column);

#endif
