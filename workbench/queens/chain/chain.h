/* Runs a chain of queens as the lesson's main does, then asks it for further solutions.
 * Every tool drives its chain with this. */
#ifndef QUEENS_CHAIN_CHAIN_H
#define QUEENS_CHAIN_CHAIN_H

#include "queens/chain/fault.h"
#include "queens/chain/listener.h"

enum { LARGEST_CHAIN = 20 };

/* How to make, end and free a chain. */
typedef struct ChainKind {
    Queen *(*make)(int column, int size, Queen *neighbor);
    Queen *(*end)(void); /* the first queen's neighbor, or NULL; never freed */
    void (*release)(Queen *queen);
} ChainKind;

extern const ChainKind sentinel_kind, null_kind;

/* A student's class. Only a program that is built round one has it. */
extern const ChainKind class_kind;

/* Set `kind` and `size`, and leave the rest zero. */
typedef struct Chain {
    const ChainKind *kind;
    int size;
    int length;
    Queen *objects[LARGEST_CHAIN + 1]; /* by column, after the end */
} Chain;

Fault chain_solve(Chain *chain, Listener *listener);

/* Sends print to the last queen. */
void chain_print(const Queen *last, FILE *out);

void chain_release(Chain *chain);

#endif
