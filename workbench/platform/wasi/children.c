/* A child has ended by the time that it has been started, so a Child is just its status plus one.
 */
#include "wasi.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <wasi/libc-environ.h>

Child child_start(const char *path, char **words, const int files[3])
{
    fflush(NULL);
    int status = host_run(path, words, __wasilibc_get_environ(), files);

    errno = status < 0 ? ENOENT : 0;
    return status < 0 ? -1 : status + 1;
}

ChildExit child_wait(Child child)
{
    int status = (int)child - 1;

    switch (status) {
    case ENDED_KILLED:
        return (ChildExit){137, "Killed", .is_out_of_time = true};
    case ENDED_CRASHED:
        return (ChildExit){139, .signal_name = "a crash"};
    case ENDED_WROTE_TOO_MUCH:
        return (ChildExit){153, .signal_name = "the browser's limit on what a program may write"};
    default:
        return (ChildExit){.status = status};
    }
}

void child_kill(Child child)
{
    (void)child;
}

void child_prepare_for_watching(void)
{
}

bool child_starts_with_sanitizer(const char *path)
{
    (void)path;
    return true;
}

void child_outlive_interrupts(void)
{
}

bool child_was_interrupted(void)
{
    return false;
}

void child_keep_interrupts(void)
{
}

int child_try(int (*action)(int argc, char **argv), int argc, char **argv, int seconds)
{
    (void)seconds;
    return action(argc, argv);
}

const char *scratch_folder_make(char *pattern)
{
    return mkdtemp(pattern);
}

/* All files are in memory, and are dropped together after each Run or verdict. */
void scratch_folder_remove(const char *folder)
{
    (void)folder;
}
