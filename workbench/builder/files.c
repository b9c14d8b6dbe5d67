#include "builder/files.h"

#include "base/tools/arena.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

const char *files_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    struct stat status;

    if (file == NULL || fstat(fileno(file), &status) != 0)
        report_fatal("cannot read '%s': %s", path, strerror(errno));
    size_t size = (size_t)status.st_size;
    char *text = arena_take(size + 1);
    if (fread(text, 1, size, file) != size)
        report_fatal("cannot read all of '%s'", path);
    fclose(file);
    return text;
}

FILE *files_create(const char *path)
{
    FILE *file = fopen(path, "w");

    if (file == NULL)
        report_fatal("cannot write '%s': %s", path, strerror(errno));
    return file;
}

void files_close(FILE *file, const char *path)
{
    bool has_failed = ferror(file);

    if (fclose(file) != 0 || has_failed)
        report_fatal("cannot write '%s': %s", path, strerror(errno));
}

bool files_copy(const char *from, const char *to)
{
    FILE *in = fopen(from, "rb"), *out = fopen(to, "wb");
    char piece[BUFSIZ];
    bool is_whole = in != NULL && out != NULL;

    for (size_t size; is_whole && (size = fread(piece, 1, sizeof piece, in)) > 0;)
        is_whole = fwrite(piece, 1, size, out) == size;
    is_whole = is_whole && !ferror(in);
    if (in != NULL)
        fclose(in);
    return out != NULL && fclose(out) == 0 && is_whole;
}

const char *files_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash != NULL ? slash + 1 : path;
}

const Embedded *files_of_watcher(const char *name)
{
    const Embedded *file = watcher_files;

    while (strcmp(files_base_name(file->name), name) != 0)
        file++;
    return file;
}
