/* The program's variables, as regions. */
#ifndef WATCHER_OBJECTS_VARIABLES_H
#define WATCHER_OBJECTS_VARIABLES_H

#include "watcher/memory/regions.h"

/* As watch__variable is given them. */
typedef struct Declaration {
    const Datum *datum;
    const char *address;
    size_t size;
    int frame, start, first, last;
    Place place;
} Declaration;

void variables_add(const Declaration *declaration);

/* The frame has come to this position. Ends the variables of the blocks that it has left, and
 * returns true if it still has any in an inner block. */
bool variables_reach(int frame, int position);

/* Ends the variables of this frame, and of those inside it. */
void variables_leave(int frame);

/* Makes the objects of those outside any function, in the order of their files, unless that has
 * been done. */
void variables_announce_globals(void);

#endif
