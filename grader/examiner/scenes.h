/* The scenes that every class is put through. They hold no idea of what is right: the grader
 * compares a student's with those of the exercise's answer. A fault ends the program. */
#ifndef EXAMINER_SCENES_H
#define EXAMINER_SCENES_H

#include "chain/chain.h"

/* For a loop that sends nothing. One object needs a few statements. */
enum { PATIENCE_FOR_ONE_OBJECT = 50000000 };

/* objects.c, inside guard_enter: chain_end, make_queen, and two objects at once. */
void examine_end(void);
void examine_making(int size);
void examine_twins(int size);

/* probes.c, inside guard_enter: every message to every queen in every row, beside a spy. */
void examine_messages(int size);

/* chains.c: whole searches. */
void examine_chain(const char *scene, const ChainKind *kind, int size, int most_solutions);
void examine_cost(int size);
void examine_leaks(int size);

/* Not compared: the first messages of a real run, so that a failure can be found in it. */
void list_messages(int size);

#endif
