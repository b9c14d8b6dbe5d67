#include "builder/watcher_objects.h"

#include "base/facts.h"
#include "base/tools/arena.h"
#include "builder/files.h"
#include "builder/flags.h"
#include "builder/shell.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A part is compiled as one file, so that the system's headers are read only once. The first two
 * take about as long as each other, and are compiled side by side. */
enum { LOWER_PART, UPPER_PART, ASAN_PART, NO_ASAN_PART, PARTS };

static struct {
    const char *scratch;
    const char *kept; /* the start of each part's path in the cache; NULL if there is none */
    Child compilers[PARTS];
    bool is_unpacked;
} parts;

/* As it is included: "watcher/hooks.h". */
static const char *name_of(const Embedded *file)
{
    return strchr(file->name, '/') + 1;
}

static void make_folders_for(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
}

static void unpack(const Embedded *file)
{
    char *path = arena_format("%s/%s", parts.scratch, name_of(file));

    make_folders_for(path);
    FILE *out = files_create(path);
    fputs(file->text, out);
    files_close(out, path);
}

/* PARTS for a header. */
static int part_of(const char *name)
{
    if (name[strlen(name) - 1] != 'c')
        return PARTS;
    if (strstr(name, "asan/") != NULL)
        return strstr(name, "no_asan/") != NULL ? NO_ASAN_PART : ASAN_PART;
    bool is_upper = strstr(name, "/calls/") != NULL || strstr(name, "/events/") != NULL ||
                    strstr(name, "/pipe/") != NULL || strstr(name, "/facts.") != NULL;
    return is_upper ? UPPER_PART : LOWER_PART;
}

/* The name changes with the watcher's source, the compiler and its flags. */
static const char *place_in_cache(void)
{
    const char *home = shell_setting("HOME", ""), *cache = shell_setting("XDG_CACHE_HOME", "");
    const char *version = shell_output(arena_format("%s --version", flags_for_watcher()));
    const char *machine = shell_output(arena_format("%s -dumpmachine", flags_for_watcher()));

    if (version == NULL || machine == NULL || (*cache != '/' && *home != '/'))
        return NULL;
    const char *key = arena_format("%s %s%s", flags_for_watcher(), version, machine);
    uint64_t digest = facts_digest(key, strlen(key));
    for (const Embedded *file = watcher_files; file->name != NULL; file++)
        digest = digest * 31 + facts_digest(file->text, strlen(file->text));
    return arena_format("%s/eight-queens/watcher-%016llx",
                        *cache == '/' ? cache : arena_format("%s/.cache", home),
                        (unsigned long long)digest);
}

static char *kept_path(int part)
{
    return arena_format("%s-%d.o", parts.kept, part);
}

static const char *scratch_path(int part, const char *suffix)
{
    return arena_format("%s/watcher-%d%s", parts.scratch, part, suffix);
}

static bool is_kept(int part)
{
    return parts.kept != NULL && access(kept_path(part), R_OK) == 0;
}

static void start_part(int part)
{
    const char *path = scratch_path(part, ".c");

    if (parts.compilers[part] != 0 || is_kept(part) || access(scratch_path(part, ".o"), F_OK) == 0)
        return;
    FILE *out = files_create(path);
    for (const Embedded *file = watcher_files; file->name != NULL; file++) {
        if (!parts.is_unpacked)
            unpack(file);
        if (part_of(name_of(file)) == part)
            fprintf(out, "#include \"%s\"\n", name_of(file));
    }
    files_close(out, path);
    parts.is_unpacked = true;
    parts.compilers[part] =
        shell_start(SHELL_QUIET, arena_format("%s -I%s -O1 -c %s -o %s", flags_for_watcher(),
                                              shell_quote(parts.scratch), shell_quote(path),
                                              shell_quote(scratch_path(part, ".o"))));
}

void watcher_objects_start(const char *folder)
{
    parts.scratch = folder;
    parts.kept = place_in_cache();
    start_part(LOWER_PART);
    start_part(UPPER_PART);
}

/* It gets its name only once it is whole, since another `queens` may be looking for it. */
static void keep(int part)
{
    char *path = kept_path(part);
    const char *unfinished = arena_format("%s.%ld", path, (long)getpid());

    make_folders_for(path);
    if (!files_copy(scratch_path(part, ".o"), unfinished) || rename(unfinished, path) != 0)
        remove(unfinished);
}

static const char *finish_part(int part)
{
    start_part(part);
    if (parts.compilers[part] != 0 && child_wait(parts.compilers[part]).status == 0 &&
        parts.kept != NULL)
        keep(part);
    parts.compilers[part] = 0;
    return shell_quote(is_kept(part) ? kept_path(part) : scratch_path(part, ".o"));
}

const char *watcher_objects_finish(bool has_sanitizer)
{
    const char *sanitizer = finish_part(has_sanitizer ? ASAN_PART : NO_ASAN_PART);
    const char *lower = finish_part(LOWER_PART);

    return arena_format("%s %s %s", sanitizer, lower, finish_part(UPPER_PART));
}
