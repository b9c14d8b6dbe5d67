/* Stands one of the student's objects beside a spy neighbor, and listens to all that she sends.
 * A message that is wrong in itself fails the test at once. */
#ifndef GRADER_SPY_H
#define GRADER_SPY_H

#include "queen.h"
#include "trace/event.h"

/* How the spy behaves. It attacks a set of rows, which changes when it is sent advance. */
typedef struct Script {
    unsigned attacked, attacked_later; /* bit r stands for row r */
    bool can_advance;                  /* once */
} Script;

typedef struct Heard {
    int to_neighbor[SELECTOR_COUNT];
    int to_self[SELECTOR_COUNT];
} Heard;

typedef struct Probe {
    int size;
    Square square; /* where she stands */
    Selector selector;
    Square question; /* canAttack's arguments */
} Probe;

typedef struct Outcome {
    bool answer;
    int row;
    char printed[200]; /* the spy's own line is "spy" */
    Heard heard;
} Outcome;

Outcome spy_on(const Probe *probe, Script script);

/* Fails the test if a crash at `address` came from going round the spy to those behind it. */
void spy_explain_crash(uintptr_t address);

#endif
