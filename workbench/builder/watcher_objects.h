/* The watcher, as object files to link a program with. It is compiled from the source that this
 * program carries, with the student's compiler and flags, so that the two always fit. That takes a
 * second or two, so the result is kept in the user's cache folder, if there is one. */
#ifndef BUILDER_WATCHER_OBJECTS_H
#define BUILDER_WATCHER_OBJECTS_H

#include <stdbool.h>

/* Starts whatever has to be compiled, in this scratch folder, and does not wait for it. */
void watcher_objects_start(const char *folder);

/* Their paths, as words for sh. */
const char *watcher_objects_finish(bool has_sanitizer);

#endif
