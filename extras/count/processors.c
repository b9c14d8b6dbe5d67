/* POSIX has no way to ask this, so each system's own names are needed. */
#define _GNU_SOURCE      /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "count/processors.h"

#include <sched.h>
#include <unistd.h>

int processors_usable(void)
{
    long online = 1;

#if defined(CPU_COUNT)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#if defined(_SC_NPROCESSORS_ONLN)
    online = sysconf(_SC_NPROCESSORS_ONLN);
#endif
    return online > 1 ? (int)online : 1;
}
