/* Linked with each confined program. The C library's own tmpfile ignores TMPDIR and uses /tmp,
 * where such a program may not write. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((weak)) FILE *tmpfile(void)
{
    const char *folder = getenv("TMPDIR");
    char path[4096];

    snprintf(path, sizeof path, "%s/tmpfile.XXXXXX", folder != NULL ? folder : "/tmp");
    int file = mkstemp(path);
    if (file < 0)
        return NULL;
    unlink(path);
    return fdopen(file, "w+");
}

FILE *tmpfile64(void) __attribute__((weak, alias("tmpfile")));
