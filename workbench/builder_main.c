/* build/builder, for the Makefile and the grader. Commands and a student's file names come in the
 * environment, so that no name is ever read as shell code.
 *
 *   builder lesson|driver MODE FILE OBJECT   compiles the watched copy of one of our files
 *   builder flags grader                prints the flags that the grader compiles with
 *   builder names PREFIX FILE...        prints a #define that renames each name that they export
 *   builder class MODE [COMMAND...]     builds $CLASS, and runs the command, in which {} stands for
 *                                       the program. With none, it keeps it and prints its path.
 *   builder program MODE [COMMAND...]   likewise for $PROGRAM
 *   builder into MODE FOLDER FILE...    builds them as a class, if they are known to compile with
 *                                       $MORE_FLAGS, and prints the mode. It runs none of their
 * code. */
#include "base/tools/arena.h"
#include "builder/build.h"
#include "builder/flags.h"
#include "builder/project.h"
#include "watcher/hooks.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const modes[] = {
    [MODE_PLAIN] = "plain", [MODE_WATCHED] = "watched", [MODE_CHECKED] = "checked"};

static Mode mode_named(const char *name)
{
    for (Mode mode = MODE_PLAIN; mode <= MODE_CHECKED; mode++) {
        if (strcmp(name, modes[mode]) == 0)
            return mode;
    }
    report_fatal("the builder has no mode '%s'", name);
}

static int compile_ours(int origin, Mode mode, const char *path, const char *object)
{
    const char *sanitize = mode == MODE_CHECKED ? arena_format("-g %s", flags_to_sanitize()) : "";
    Copies copies = {arena_format("%s %s", flags_for_lesson(), sanitize), SHELL_LOUD,
                     .origin = origin};

    copies_add(&copies, path, object);
    if (!copies_read(&copies) || !copies_compile(&copies))
        return STATUS_TROUBLE;
    copies_report(&copies);
    return STATUS_YES;
}

static int print_names(const char *prefix, char **paths)
{
    const char *folder = shell_scratch("build", "names");
    Copies copies = {flags_for_lesson(), SHELL_LOUD, .origin = WATCH__LESSON};

    for (; *paths != NULL; paths++)
        copies_add(&copies, *paths, arena_format("%s/names", folder));
    if (!copies_read(&copies))
        return STATUS_TROUBLE;
    for (const Unit *unit = copies.units; unit != NULL; unit = unit->next) {
        for (const Export *each = unit->copy.exports; each != NULL; each = each->next)
            printf("#define %s %s%s\n", each->name, prefix, each->name);
    }
    return report_finish(stdout, STATUS_YES);
}

static int run(char **command, const char *program)
{
    for (char **word = command; *word != NULL; word++) {
        if (strcmp(*word, "{}") == 0)
            *word = (char *)program;
    }
    child_keep_interrupts();
    Child child =
        child_start(command[0], command, (int[]){STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO});
    if (child < 0)
        report_fatal("cannot run %s: %s", command[0], strerror(errno));
    return child_wait(child).status;
}

static const char *kept_folder(const Source *sources)
{
    char folder[PATH_MAX], file[PATH_MAX];

    for (; sources != NULL && realpath("build/class", folder) != NULL; sources = sources->next) {
        size_t length = strlen(folder);
        if (realpath(sources->path, file) != NULL && strncmp(file, folder, length) == 0 &&
            file[length] == '/')
            report_fatal("each build replaces build/class, so move '%s' out of it", sources->path);
    }
    scratch_folder_remove("build/class");
    mkdir("build/class", 0777);
    return "build/class";
}

/* Each run has its own folder: nothing is ever stale, and two runs cannot meet. */
static int with_sources(const char *setting, Mode mode, char **command)
{
    bool is_class = strcmp(setting, "CLASS") == 0;
    Source *sources = NULL;

    (is_class ? sources_add : sources_add_named)(&sources, shell_setting(setting, ""), setting);
    if (!is_class)
        sources = project_sources(sources, "PROGRAM=\"", "\"");
    if (sources == NULL)
        report_fatal("%s names only headers; it needs the .c files", setting);
    const char *folder = *command != NULL ? shell_scratch("build", "class") : kept_folder(sources);
    Build build =
        is_class ? build_for_class(sources, folder) : build_for_program(sources, folder, mode);
    build_check(&build);
    Built built = build_program(&build, mode);
    if (*command == NULL && built.mode != mode)
        build_report_unchecked();
    if (*command == NULL)
        return puts(build_path(&build)) < 0 ? STATUS_TROUBLE : STATUS_YES;
    int status = run(command, build_path(&build));
    if (built.mode != mode && status >= STATUS_TROUBLE)
        build_report_unchecked();
    return status;
}

static int into_folder(Mode mode, const char *folder, char **paths)
{
    Source *sources = NULL;

    for (Source **end = &sources; *paths != NULL; end = &(*end)->next) {
        *end = arena_take(sizeof **end);
        **end = (Source){.path = *paths++};
    }
    Build build = build_for_grader(sources, folder, shell_setting("MORE_FLAGS", ""));
    Built built = build_program(&build, mode);

    puts(built.is_all_watched ? modes[built.mode] : "partly");
    return report_finish(stdout, STATUS_YES);
}

int main(int argc, char **argv)
{
    const char *task = argc > 2 ? argv[1] : "";

    if (strcmp(task, "lesson") == 0 && argc == 5)
        return compile_ours(WATCH__LESSON, mode_named(argv[2]), argv[3], argv[4]);
    if (strcmp(task, "driver") == 0 && argc == 5)
        return compile_ours(WATCH__DRIVER, mode_named(argv[2]), argv[3], argv[4]);
    if (strcmp(task, "flags") == 0)
        return flags_print_for_grader();
    if (strcmp(task, "names") == 0)
        return print_names(argv[2], argv + 3);
    if (strcmp(task, "class") == 0)
        return with_sources("CLASS", mode_named(argv[2]), argv + 3);
    if (strcmp(task, "program") == 0) {
        flags_take_typed(argc, argv);
        return with_sources("PROGRAM", mode_named(argv[2]), argv + 3);
    }
    if (strcmp(task, "into") == 0 && argc >= 5)
        return into_folder(mode_named(argv[2]), argv[3], argv + 4);
    report_fatal("the builder is for the Makefile; see workbench/builder_main.c");
}
