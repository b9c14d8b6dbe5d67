/* Runs a chain of queens as the lesson's main does, then asks it for further solutions. */
#ifndef ENGINES_CHAIN_H
#define ENGINES_CHAIN_H

#include "engines/engine.h"

typedef Queen *MakeQueen(int column, int size, Queen *neighbor);

/* Exits with a message unless a new object can be sent every message. */
void chain_inspect(const Queen *queen, int column);

/* `end` is the leftmost queen's neighbor: a sentinel, or NULL.
 * Exits with a message if `make` returns an object that cannot work. */
void chain_solve(MakeQueen *make, Queen *end, int size, Listener *listener);

/* From now on the sentinel engine builds its chain from a student's class. */
void sentinel_engine_adopt(MakeQueen *make);
bool sentinel_engine_has_adopted(void);

#endif
