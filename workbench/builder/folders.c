#include "builder/folders.h"

#include "base/lists.h"
#include "base/tools/arena.h"
#include "builder/shell.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Past either, it is no single project, and only the files at its top are used. */
enum { MOST_FOLDERS = 500, MOST_FILES = 500 };

struct Folder {
    const char *path; /* it ends with a slash */
    struct Folder *parent, *next;
    const char *quoted;     /* the path for a shell; NULL unless it leads to a header */
    bool has_a_system_name; /* such as time.h */
};

typedef struct Survey {
    Folder *last;
    Source *files;
    int folder_count, file_count;
} Survey;

/* A Mac leaves a ._rook.c beside rook.c, and an editor a .#rook.c. */
static int may_hold_source(const struct dirent *entry)
{
    return entry->d_name[0] != '.' &&
           !list_has("build CMakeFiles node_modules", ' ', entry->d_name);
}

/* On a Mac, String.h is string.h. */
static bool is_a_system_name(const char *name)
{
    static const char names[] =
        "alloca.h assert.h complex.h ctype.h dirent.h endian.h errno.h fcntl.h features.h fenv.h "
        "float.h inttypes.h limits.h locale.h math.h poll.h pthread.h regex.h sched.h search.h "
        "semaphore.h setjmp.h signal.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h "
        "stdlib.h string.h strings.h termios.h threads.h time.h unistd.h wchar.h wctype.h sys";
    char *lower = arena_copy(name, strlen(name));

    for (char *at = lower; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    return list_has(names, ' ', lower);
}

/* A link to a folder is not followed, since it may lead back. */
static void note_entry(Survey *survey, Folder *folder, const char *name)
{
    const char *path = arena_format("%s%s", folder->path, name);
    struct stat status;

    folder->has_a_system_name |= is_a_system_name(name);
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        survey->last = survey->last->next = arena_take(sizeof(Folder));
        *survey->last = (Folder){arena_format("%s/", path), .parent = folder};
        survey->folder_count++;
    } else if (sources_has_suffix(name, ".c")) {
        survey->file_count += sources_add_file(&survey->files, path) != NULL;
    }
    for (; sources_has_suffix(name, ".h") && folder != NULL && folder->quoted == NULL;
         folder = folder->parent)
        folder->quoted = shell_quote(folder->path);
}

static void survey_folder(Survey *survey, Folder *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder->path, &entries, may_hold_source, alphasort);

    if (count < 0 && folder->parent == NULL)
        report_fatal("cannot read the folder '%s': %s", folder->path, strerror(errno));
    for (int i = 0; i < count; i++) {
        note_entry(survey, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

static bool is_too_large(const Survey *survey)
{
    return survey->folder_count > MOST_FOLDERS || survey->file_count > MOST_FILES;
}

int folders_in_common(const char *path, const char *other)
{
    int count = 0;

    for (; *path != '\0' && *path == *other; path++, other++)
        count += *path == '/';
    return count;
}

/* With -iquote, a project's own time.h does not hide the system's. */
const char *folders_flags_for(const char *file, const Folder *known)
{
    char *flags = NULL;
    size_t size = 0;
    FILE *text = open_memstream(&flags, &size);

    if (text == NULL)
        report_fatal("out of memory");
    for (int shared = folders_in_common(file, file); shared >= 0; shared--) {
        for (const Folder *each = known; each != NULL; each = each->next) {
            if (each->quoted != NULL && folders_in_common(file, each->path) == shared)
                fprintf(text, " %s %s", each->has_a_system_name ? "-iquote" : "-I", each->quoted);
        }
    }
    fclose(text);
    const char *kept = arena_copy(flags, size);
    free(flags);
    return kept;
}

Source *folders_search(const char *top, Folder **known)
{
    Folder *root = arena_take(sizeof *root);
    Survey survey = {.last = root};

    root->path = sources_has_suffix(top, "/") ? top : arena_format("%s/", top);
    for (Folder *folder = root; folder != NULL && !is_too_large(&survey); folder = folder->next)
        survey_folder(&survey, folder);
    if (is_too_large(&survey)) {
        Source *at_the_top = NULL;
        report_error("note: '%s' has over %d folders or C files, so only those at its top are used",
                     top, MOST_FILES);
        sources_add(&at_the_top, top, "the program");
        return at_the_top;
    }
    if (survey.files == NULL && root->quoted == NULL)
        report_fatal("the folder '%s' holds no .c file", top);
    while (*known != NULL)
        known = &(*known)->next;
    *known = root;
    return survey.files;
}

bool folders_is_for_trying(const char *path)
{
    static const char names[] =
        "test tests testing example examples demo demos sample samples bench benchmarks fuzz tools";

    for (size_t length; path[length = strcspn(path, "/")] != '\0'; path += length + 1) {
        if (list_has(names, ' ', arena_copy(path, length)))
            return true;
    }
    return false;
}
