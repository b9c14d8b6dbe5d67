/* Eight Queens, after Timothy Budd: each queen keeps to one column and knows only her neighbor. */
#ifndef QUEEN_H
#define QUEEN_H

#include <stdbool.h>
#include <stdio.h>

typedef struct Queen Queen;

/* A class: its name, and its method for each of the four messages. */
typedef struct QueenVTable {
    const char *name;

    /* Reach a safe square. Do not move if this one is safe. False if there is none.
     * The queens on the left must be safe already. They may move. True means all are safe. */
    bool (*findSolution)(Queen *self);

    /* Move on to the next solution. False if there is none: the search is over. */
    bool (*advance)(Queen *self);

    /* Does this queen, or any to her left, attack that square on her right? Nobody moves. */
    bool (*canAttack)(const Queen *self, int row, int column);

    /* Write a line for each queen up to this one, leftmost first. */
    void (*print)(const Queen *self, FILE *out);
} QueenVTable;

/* An object: a pointer to its class, then its own state. The caller owns the storage. */
struct Queen {
    const QueenVTable *vtable;
    Queen *neighbor; /* to the left */
    int row;         /* 1 to size */
    int column;      /* 1 to size, fixed */
    int size;
};

/* A queen starts in row 1. Her neighbor is never NULL: the leftmost has a sentinel. */
void Queen_init(Queen *self, int column, int size, Queen *neighbor);

/* A subclass inherits a method by naming it in its vtable, and calls it to reach "super". */
bool Queen_findSolution(Queen *self);
bool Queen_advance(Queen *self);
bool Queen_canAttack(const Queen *self, int row, int column);
void Queen_print(const Queen *self, FILE *out);

/* The end of the chain. Every field but the vtable is zero. */
void Sentinel_init(Queen *self);

/* The same class for a chain with no sentinel: the leftmost neighbor is NULL. */
void NullPtrQueen_init(Queen *self, int column, int size, Queen *neighbor);
bool NullPtrQueen_findSolution(Queen *self);
bool NullPtrQueen_advance(Queen *self);
bool NullPtrQueen_canAttack(const Queen *self, int row, int column);
void NullPtrQueen_print(const Queen *self, FILE *out);

/* A class of your own defines this, for `make run CLASS=file.c`.
 * It returns one malloc'd block, which the caller frees. */
Queen *make_queen(int column, int size, Queen *neighbor);

#endif
