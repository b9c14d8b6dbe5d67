/* Each file of this port includes this first, to get the names that POSIX leaves out. */
#ifndef PLATFORM_POSIX_POSIX_H
#define PLATFORM_POSIX_POSIX_H

#define _GNU_SOURCE 1      /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE 1 /* NOLINT(bugprone-reserved-identifier) */

#include "platform/platform.h"

#endif
