#include "builder/sources.h"

#include "base/tools/arena.h"
#include "builder/files.h"
#include "builder/shell.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char spaces[] = " \t\n";

bool sources_has_suffix(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

/* Some shells leave the tilde in CLASS=~/file.c alone. */
static const char *path_of(const char *text, size_t length)
{
    const char *word = arena_copy(text, length);

    if (strncmp(word, "~/", 2) == 0)
        return arena_format("%s%s", shell_setting("HOME", "~"), word + 1);
    return *word == '-' || *word == '@' ? arena_format("./%s", word) : word;
}

bool sources_are_same_file(const char *one, const char *other)
{
    struct stat first, second;

    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool sources_is_folder(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

Source *sources_add_file(Source **list, const char *path)
{
    for (; *list != NULL; list = &(*list)->next) {
        if (sources_are_same_file((*list)->path, path))
            return NULL;
    }
    *list = arena_take(sizeof **list);
    (*list)->path = path;
    return *list;
}

/* A Mac leaves a ._rook.c beside rook.c, and an editor a .#rook.c. */
static int is_c_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && sources_has_suffix(entry->d_name, ".c");
}

static void add_folder(Source **list, const char *folder)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, is_c_file, alphasort);

    if (count < 0)
        report_fatal("cannot read the folder '%s': %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        sources_add_file(list,
                         arena_format("%s%s%s", folder, sources_has_suffix(folder, "/") ? "" : "/",
                                      entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    if (count == 0)
        report_fatal("the folder '%s' holds no .c file", folder);
}

/* The most words at the start that make a path which exists, or 0. */
static size_t longest_path(const char *text)
{
    size_t length = strlen(text);

    while (length > 0 &&
           (strchr(spaces, text[length]) == NULL || access(path_of(text, length), F_OK) != 0))
        length--;
    return length;
}

static _Noreturn void refuse_missing(const char *text, const char *asker)
{
    const char *end_of_file = strstr(text, ".c ");
    int length = end_of_file != NULL ? (int)(end_of_file - text) + 2 : (int)strlen(text);
    char here[4096];

    report_fatal("%s names '%.*s', but there is no such file from %s", asker, length, text,
                 getcwd(here, sizeof here) != NULL ? here : "here");
}

void sources_add_named(Source **list, const char *text, const char *asker)
{
    do {
        text += longest_path(text) == 0 ? strspn(text, spaces) : 0;
        size_t length = longest_path(text);
        const char *path = path_of(text, length);
        if (length == 0)
            refuse_missing(text, asker);
        if (!sources_has_suffix(path, ".h"))
            sources_add_file(list, path);
        text += length;
    } while (text[strspn(text, spaces)] != '\0');
}

void sources_add(Source **list, const char *text, const char *asker)
{
    Source *named = NULL;

    for (sources_add_named(&named, text, asker); named != NULL; named = named->next) {
        if (sources_is_folder(named->path))
            add_folder(list, named->path);
        else
            sources_add_file(list, named->path);
    }
}

bool sources_are_meant(const char *text)
{
    bool is_number = text[strspn(text, "0123456789")] == '\0';

    return !is_number &&
           (strstr(text, ".c") != NULL || strchr(text, '/') != NULL || longest_path(text) > 0);
}

/* As on Linux, or on a Mac. */
static bool is_machine_code(const char *text)
{
    return strncmp(text, "\177ELF", 4) == 0 || strncmp(text, "\xCF\xFA\xED\xFE", 4) == 0;
}

static bool is_utf16(const char *text, size_t size)
{
    bool has_mark = strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0;

    return has_mark || (size >= 2 && strlen(text) < 2);
}

void sources_check_text(const char *path)
{
    static Source *checked;
    struct stat status;

    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || access(path, R_OK) != 0 ||
        !sources_add_file(&checked, path))
        return;
    const char *text = files_read(path);
    if (is_machine_code(text))
        report_fatal("'%s' is already compiled; name its C source files, or their folder", path);
    if (is_utf16(text, (size_t)status.st_size))
        report_fatal("'%s' is saved as UTF-16, which a compiler cannot read; save it as UTF-8",
                     path);
    int folder_length = (int)(files_base_name(path) - path);
    for (char name[256]; (text = strchr(text, '#')) != NULL; text++) {
        if (sscanf(arena_copy(text, strcspn(text, "\n")), "# include \"%255[^\"\n]", name) == 1)
            sources_check_text(arena_format("%.*s%s", folder_length, path, name));
    }
}
