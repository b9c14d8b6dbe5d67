/* The program's struct and array variables, as regions. */
#ifndef WATCHER_OBJECTS_VARIABLES_H
#define WATCHER_OBJECTS_VARIABLES_H

#include "watcher/memory/regions.h"

/* `start` is one of enum watch__start. */
void variables_add(Region variable, int frame, int start);

/* Removes the variables of this frame, and of those inside it. */
void variables_leave(int frame);

/* Those outside any function, then NULL. They are in the order of their files, on any machine. */
const Region *variables_global_at(size_t index);

#endif
