#include "base/tools/output.h"

#include "base/tools/report.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

FILE *output_reserve_stdout(void)
{
    FILE *out = fdopen(dup(STDOUT_FILENO), "w");

    if (out == NULL)
        report_fatal("cannot write the output: %s", strerror(errno));
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return out;
}

static mode_t mode_for_a_new_file(void)
{
    mode_t mask = umask(0);

    umask(mask);
    return 0666 & ~mask;
}

static bool fill(FILE *out, void (*write)(const void *subject, FILE *out), const void *subject)
{
    if (out == NULL)
        return false;
    write(subject, out);
    bool written = !ferror(out);
    return fclose(out) == 0 && written;
}

/* Writes a file beside `path`, then renames it. */
static bool replace(const char *path, mode_t mode, void (*write)(const void *subject, FILE *out),
                    const void *subject)
{
    size_t size = strlen(path) + sizeof ".XXXXXX";
    char *draft = report_if_null(malloc(size));

    snprintf(draft, size, "%s.XXXXXX", path);
    int file = mkstemp(draft);
    bool done = file >= 0;
    if (done) {
        fchmod(file, mode); /* some file systems have no modes, which is no reason to stop */
        done = fill(fdopen(file, "w"), write, subject) && rename(draft, path) == 0;
    }
    int error = errno;
    if (!done && file >= 0)
        unlink(draft);
    free(draft);
    errno = error;
    return done;
}

const char *output_file_at_risk(const char *path)
{
    static char target[PATH_MAX];
    struct stat old;

    if (stat(path, &old) != 0 || !S_ISREG(old.st_mode) || old.st_size == 0)
        return NULL;
    return realpath(path, target);
}

int output_to_file(const char *path, void (*write)(const void *subject, FILE *out),
                   const void *subject)
{
    struct stat old;
    char *target = NULL;
    bool done;

    if (stat(path, &old) != 0) {
        done = replace(path, mode_for_a_new_file(), write, subject);
    } else if (!S_ISREG(old.st_mode)) {
        done = fill(fopen(path, "w"), write, subject); /* a device must not be replaced */
    } else {
        target = realpath(path, NULL); /* nor must a link */
        done = target != NULL && access(target, W_OK) == 0 &&
               replace(target, old.st_mode & 0777, write, subject);
    }
    if (!done)
        report_error("cannot write '%s': %s", path, strerror(errno));
    free(target);
    return done ? STATUS_YES : STATUS_TROUBLE;
}
