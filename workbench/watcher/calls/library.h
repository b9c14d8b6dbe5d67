/* The few functions of the C library whose work the watcher must know of. It has one of its own
 * for each, which calls the library's. No pointer in the program ever holds one of those. */
#ifndef WATCHER_CALLS_LIBRARY_H
#define WATCHER_CALLS_LIBRARY_H

#include "watcher/code.h"

/* What to call in the place of `callee`, which for most functions is `callee`. */
Code library_replacement(Code callee);

/* NULL unless it is one of those few. */
const char *library_name(Code function);

#endif
