/* The struct and array variables of the program, as regions. */
#ifndef WATCHER_OBJECTS_VARIABLES_H
#define WATCHER_OBJECTS_VARIABLES_H

/* Removes the variables of this frame, and of those inside it. */
void variables_leave(int frame);

#endif
