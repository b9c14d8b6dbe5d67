/* A program is linked with the watcher alone. That is compiled from the source that this program
 * carries, with the student's compiler and flags, so that the two always fit. */
#include "base/tools/arena.h"
#include "builder/build.h"
#include "builder/files.h"
#include "builder/flags.h"
#include "instrument/words.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

/* Every statement and store passes through the first, so it alone is worth the time to optimise. */
enum { HOT_PART, OTHER_PART, PARTS };

static Child compilers[PARTS];

static const char *part_path(const Build *build, int part, const char *suffix)
{
    return arena_format("%s/watcher-%d%s", build->folder, part, suffix);
}

static const char *watcher_command(const Build *build, const char *flags, const char *from,
                                   const char *to)
{
    return arena_format("%s -I%s %s -c %s -o %s", flags_for_watcher(), shell_quote(build->folder),
                        flags, shell_quote(from), shell_quote(to));
}

/* As it is included: "watcher/hooks.h". */
static const char *name_of(const Embedded *file)
{
    return strchr(file->name, '/') + 1;
}

static void unpack(const Build *build, const Embedded *file)
{
    char *path = arena_format("%s/%s", build->folder, name_of(file));

    for (char *slash = path + strlen(build->folder); (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *out = files_create(path);
    fputs(file->text, out);
    files_close(out, path);
}

/* Which part a file is compiled in, or PARTS for neither. */
static int part_of(const char *name)
{
    if (name[strlen(name) - 1] != 'c' || strcmp(name, "sanitizer.c") == 0)
        return PARTS;
    return word_is_among(name, "calls.c call_sites.c spans.c") ? HOT_PART : OTHER_PART;
}

/* A part is compiled as one file, so that the system's headers are read only once. */
static void start_part(const Build *build, int part)
{
    const char *path = part_path(build, part, ".c");
    FILE *out = files_create(path);

    for (const Embedded *file = watcher_files; file->name != NULL; file++) {
        if (part_of(files_base_name(file->name)) == part)
            fprintf(out, "#include \"%s\"\n", name_of(file));
    }
    files_close(out, path);
    compilers[part] =
        shell_start(SHELL_QUIET, watcher_command(build, part == HOT_PART ? "-O1" : "-O0", path,
                                                 part_path(build, part, ".o")));
}

/* The watcher is compiled while the student's own files are. */
static void start_watcher(const Build *build)
{
    for (const Embedded *file = watcher_files; file->name != NULL; file++)
        unpack(build, file);
    for (int part = 0; part < PARTS; part++)
        start_part(build, part);
}

/* By this type, the debugger commands know that the messages are numbered as a program's, even if
 * it is a copy of the lesson. */
static const char *mark_for_debuggers(const Build *build)
{
    const char *path = arena_format("%s/mark.c", build->folder),
               *object = arena_format("%s.o", path);
    FILE *out = files_create(path);

    fputs("typedef char watch__whole_program;\nconst watch__whole_program watch__mark = 0;\n", out);
    files_close(out, path);
    shell_succeeds(SHELL_LOUD, arena_format("%s -w " FLAGS_STEPPABLE " -c %s -o %s", build->compile,
                                            shell_quote(path), shell_quote(object)));
    return shell_quote(object);
}

static const char *partners_for_program(const Build *build, Mode mode)
{
    const char *sanitizer = mode == MODE_CHECKED ? "asan" : "no_asan";
    const char *objects = shell_quote(part_path(build, PARTS, ".o"));

    if (mode == MODE_PLAIN)
        return mark_for_debuggers(build);
    shell_succeeds(SHELL_QUIET, watcher_command(build, "-O0",
                                                arena_format("%s/platform/%s/sanitizer.c",
                                                             build->folder, sanitizer),
                                                part_path(build, PARTS, ".o")));
    for (int part = 0; part < PARTS; part++) {
        if (compilers[part] != 0)
            child_wait(compilers[part]);
        compilers[part] = 0;
        objects = arena_format("%s %s", objects, shell_quote(part_path(build, part, ".o")));
    }
    return objects;
}

static bool is_in_name(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

/* Does the text at `at` name a function, or a variable that the watcher exports? */
static bool is_linked_name(const char *at, size_t length)
{
    const char *line = at;

    if (is_in_name(at[-1]) || is_in_name(at[length]))
        return false;
    while (at[length] == ';' && line[-1] != '\n')
        line--;
    return at[length] == '(' || strncmp(line, "extern ", strlen("extern ")) == 0;
}

/* A student's own `write` must not be the one that the watcher calls. Other names stay as they are,
 * since a library may need them. */
static bool must_rename_for_program(const char *name)
{
    for (const Embedded *file = watcher_files; file->name != NULL; file++) {
        for (const char *at = file->text + 1; (at = strstr(at, name)) != NULL; at++) {
            if (is_linked_name(at, strlen(name)))
                return strcmp(name, "main") != 0;
        }
    }
    return false;
}

static const Subject whole_program = {
    .partners = partners_for_program,
    .must_rename = must_rename_for_program,
    .proof = MODE_PLAIN,
    .program_name = "program",
    .link_advice = "name all the files of a program, one of which has its main",
};

Build build_for_program(const Source *sources, const char *folder, Mode mode)
{
    Build build = {&whole_program, sources, folder, flags_for_program(), .link = flags_to_link()};

    if (mode != MODE_PLAIN)
        start_watcher(&build);
    return build;
}
