/* A neighbor who writes down what she is sent, and answers from a script. */
#ifndef TESTS_SPY_H
#define TESTS_SPY_H

#include "queen.h"

typedef struct SpyNotes {
    const char *script; /* a 'y' or an 'n' for each answer */
    char heard[256];    /* such as "canAttack(1,3) advance " */
} SpyNotes;

typedef struct Spy {
    Queen base;
    SpyNotes *notes; /* outside the object, since canAttack may not change it */
} Spy;

void Spy_init(Spy *self, SpyNotes *notes);

#endif
