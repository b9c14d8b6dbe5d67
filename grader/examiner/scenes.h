/* The scenes that every class is put through. They hold no idea of what is right: the grader
 * compares a student's with those of the exercise's answer. A fault ends the program. */
#ifndef EXAMINER_SCENES_H
#define EXAMINER_SCENES_H

#include "queens/chain/chain.h"
#include "queens/chain/protocol.h"

/* For a loop that sends nothing. One object needs a few statements. */
enum { PATIENCE_FOR_ONE_OBJECT = 10000000 };

/* objects.c, inside guard_enter: chain_end, make_queen, and two objects at once. */
void examine_end(const int *unused);
void examine_making(const int *size);
void examine_twins(const int *size);

/* probes.c, inside guard_enter: one message to every queen in every row, beside a spy. */
void examine_messages(int size, Selector selector);

/* Only the probe with this key, in which the selector is a number. */
void examine_probe(const int *key);

/* chains.c: whole searches. The first takes a size, and how many solutions to stop after. */
void examine_chain(const int *details);
void examine_lesson(const int *unused);
void examine_leaks(const int *size);

/* Not compared: the first messages of a real run, so that a failure can be found in it. */
void list_messages(const int *size);

#endif
