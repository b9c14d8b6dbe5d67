/* The chain's objects as the tracer knows them: who is who, and who has moved. */
#ifndef QUEENS_TRACER_MEMBERS_H
#define QUEENS_TRACER_MEMBERS_H

#include "queens/chain/chain.h"
#include "queens/tracer/event.h"
#include "watcher/objects/objects.h"

typedef struct Member {
    const Queen *queen;
    int row;     /* as last shown */
    Place mover; /* the line that has last stored her row */
} Member;

typedef struct Members {
    int size, length;
    int readable; /* how many of them may still be read */
    Member at[LARGEST_CHAIN + 1];
} Members;

/* As in events. An object outside the chain, such as a queen inside a wrapper, goes by her own
 * column. `sender` only says where to look first. */
int members_place(const Members *self, const Queen *queen, int sender);

/* The same for a pointer to anything. NOBODY unless it is known to point to a Queen. */
int members_place_of_any(const Members *self, const void *pointer);

/* Returns true if a row is among these bytes, which are about to be stored. */
bool members_note_store(Members *self, const void *start, size_t size);

/* The first column after `column` whose queen is not in the row last shown, or 0. */
int members_next_mover(const Members *self, int column);

#endif
