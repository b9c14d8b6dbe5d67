#ifndef SYSTEM_CALLS_H
#define SYSTEM_CALLS_H

#include <stdbool.h>

/* From now on, this process and its children can make only the calls in system_calls.c. Any other
 * fails with ENOSYS. Returns false, with errno set, if the kernel refuses the filter. */
bool limit_system_calls(void);

#endif
