/* A program is linked with the watcher alone. */
#include "base/tools/arena.h"
#include "builder/build.h"
#include "builder/files.h"
#include "builder/flags.h"
#include "builder/watcher_objects.h"

#include <ctype.h>
#include <string.h>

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
    return mode == MODE_PLAIN ? mark_for_debuggers(build)
                              : watcher_objects_finish(mode == MODE_CHECKED);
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
        watcher_objects_start(folder);
    return build;
}
