#include "builder/folders.h"

#include "base/lists.h"
#include "base/tools/arena.h"
#include "builder/shell.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Past either, it is no single project, and only the files at its top are used. */
enum { MOST_FOLDERS = 500, MOST_FILES = 500 };

typedef struct Folder {
    const char *path; /* it ends with a slash */
    struct Folder *parent, *next;
    bool leads_to_a_header;
} Folder;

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

/* A link to a folder is not followed, since it may lead back. */
static void note_entry(Survey *survey, Folder *folder, const char *name)
{
    const char *path = arena_format("%s%s", folder->path, name);
    struct stat status;

    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        survey->last = survey->last->next = arena_take(sizeof(Folder));
        *survey->last = (Folder){arena_format("%s/", path), .parent = folder};
        survey->folder_count++;
    } else if (sources_has_suffix(name, ".c")) {
        survey->file_count += sources_add_file(&survey->files, path) != NULL;
    }
    for (; folder != NULL && sources_has_suffix(name, ".h"); folder = folder->parent)
        folder->leads_to_a_header = true;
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

/* With these two options, a project's own time.h never hides the system's. */
static const char *flags_for_headers(const Folder *folder)
{
    const char *flags = "";

    for (; folder != NULL; folder = folder->next) {
        const char *path = shell_quote(folder->path);
        if (folder->leads_to_a_header)
            flags = arena_format("%s -iquote %s -idirafter %s", flags, path, path);
    }
    return flags;
}

Source *folders_search(const char *top)
{
    Folder root = {.path = sources_has_suffix(top, "/") ? top : arena_format("%s/", top)};
    Survey survey = {.last = &root};

    for (Folder *folder = &root; folder != NULL && !is_too_large(&survey); folder = folder->next)
        survey_folder(&survey, folder);
    if (is_too_large(&survey)) {
        Source *at_the_top = NULL;
        report_error("note: '%s' has over %d folders or C files, so only those at its top are used",
                     top, MOST_FILES);
        sources_add(&at_the_top, top, "the program");
        return at_the_top;
    }
    if (survey.files == NULL)
        report_fatal("the folder '%s' holds no .c file", top);
    const char *flags = flags_for_headers(&root);
    for (Source *file = survey.files; file != NULL; file = file->next)
        file->flags = flags;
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
