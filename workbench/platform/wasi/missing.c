/* What POSIX has and WASI's C library lacks. include/ declares it. Each function is weak, so that a
 * student may still use its name. */
#include "wasi.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

WEAK int dup(int file)
{
    return host_copy_file(file, 0);
}

WEAK int dup2(int file, int replaced)
{
    return host_replace_file(file, replaced);
}

WEAK int pipe(int ends[2])
{
    return host_make_pipe(ends);
}

WEAK void flockfile(FILE *file)
{
    (void)file;
}

WEAK void funlockfile(FILE *file)
{
    (void)file;
}

WEAK mode_t umask(mode_t mask)
{
    (void)mask;
    return 0;
}

/* Replaces the XXXXXX at its end. */
static char *unused_name(char *pattern)
{
    char *end = pattern + strlen(pattern) - strlen("XXXXXX");
    unsigned number = 0;

    do
        sprintf(end, "%06u", number++);
    while (access(pattern, F_OK) == 0);
    return pattern;
}

WEAK int mkstemp(char *pattern)
{
    return open(unused_name(pattern), O_RDWR | O_CREAT | O_EXCL);
}

WEAK char *mkdtemp(char *pattern)
{
    return mkdir(unused_name(pattern), 0700) == 0 ? pattern : NULL;
}

WEAK FILE *tmpfile(void)
{
    char path[] = "/tmpfile.XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w+");

    unlink(path);
    return file;
}

WEAK int system(const char *command)
{
    if (command == NULL)
        return 0;
    fputs("queens: note: a browser cannot start other programs, so system() did nothing\n", stderr);
    errno = ENOSYS;
    return -1;
}

/* The library's own would fail in silence, and the program would seem to be wrong. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument)
{
    (void)thread, (void)attributes, (void)start, (void)argument;
    fputs("queens: the browser runs only one thread, so this program needs a real machine\n",
          stderr);
    exit(2);
}
