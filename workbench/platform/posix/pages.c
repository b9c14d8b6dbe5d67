#include "posix.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

void *pages_take(size_t size)
{
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);

    if (pages == MAP_FAILED) {
        fputs("queens: out of memory\n", stderr);
        _exit(2);
    }
    return pages;
}

size_t pages_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

void pages_allow_access(void *start, size_t size, bool is_allowed)
{
    mprotect(start, size, is_allowed ? PROT_READ | PROT_WRITE : PROT_NONE);
}

/* The kernel refuses a bad pointer with an error, where the processor would raise a signal. It
 * takes the bytes for a path in a folder that is not open, so no file is touched. */
bool pages_can_read(const void *page)
{
    return faccessat(-1, page, F_OK, 0) == 0 || errno != EFAULT;
}
