/* Turns the signals of a crash into a Stop for the observer. */
#ifndef WATCHER_CALLS_CRASH_H
#define WATCHER_CALLS_CRASH_H

#include <stddef.h>

/* For the calling thread, whose stack has about `stack_size` bytes left. A fault within `margin`
 * bytes beyond that is taken for a full stack. */
void crash_catch(size_t stack_size, size_t margin);

/* Call this before the thread ends. */
void crash_release(void);

#endif
