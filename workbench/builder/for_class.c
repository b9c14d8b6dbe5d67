/* A class is linked with the workbench, or with the grader's examiner, or with a plain main. */
#include "base/tools/arena.h"
#include "builder/build.h"
#include "builder/files.h"
#include "builder/flags.h"
#include "instrument/words.h"

#include <stdlib.h>
#include <string.h>

#define ENTRY_POINTS "make_queen free_queen chain_end"

/* The student's file for write-a-test is no class, but it can be debugged as one is. */
static bool holds_tests;

static const char *partners_for_class(const Build *build, Mode mode)
{
    static const char *const lists[] = {[MODE_PLAIN] = "PLAIN_OBJECTS",
                                        [MODE_WATCHED] = "WATCHED_OBJECTS",
                                        [MODE_CHECKED] = "CHECKED_OBJECTS"};

    (void)build;
    if (mode == MODE_PLAIN && holds_tests &&
        !shell_succeeds(SHELL_QUIET, "pkg-config --exists check"))
        report_fatal(
            "a file of tests needs pkg-config and Check; `make doctor` says how to get them");
    if (mode == MODE_PLAIN && holds_tests)
        return arena_format(FLAGS_STEPPABLE " -Isrc %s $(pkg-config --cflags --libs check)",
                            shell_setting("TEST_PARTNERS", ""));
    return arena_format("%s %s", mode != MODE_PLAIN ? shell_setting("HOST_OBJECTS", "") : "",
                        shell_setting(lists[mode], ""));
}

/* A main is left as it is, so that the linker objects to it. */
static bool must_rename_for_class(const char *name)
{
    return !word_is_among(name, ENTRY_POINTS " main");
}

static void refuse_the_lessons_names(const Unit *unit)
{
    for (const Export *each = unit->copy.exports; each != NULL; each = each->next) {
        const char *selector = strchr(each->name, '_');
        if (strcmp(files_base_name(each->declared_in), "queen.h\"") != 0 ||
            !must_rename_for_class(each->name))
            continue;
        if (selector != NULL && word_is_among(selector + 1, "findSolution advance canAttack print"))
            report_error(
                "'%s' defines %s, which is the lesson's own function. To override it, give "
                "yours another name, such as Rook%s, and put that in the %s slot of a "
                "vtable of your own",
                unit->path, each->name, selector, selector + 1);
        else
            report_error("'%s' defines %s, which is the lesson's own function. Give yours another "
                         "name; it may call the lesson's",
                         unit->path, each->name);
        exit(STATUS_REDEFINES);
    }
}

static void inspect(const Unit *unit)
{
    refuse_the_lessons_names(unit);
    for (const Export *each = unit->copy.exports; each != NULL; each = each->next)
        holds_tests = holds_tests || strcmp(each->name, "add_tests") == 0;
}

static const Subject class = {
    .partners = partners_for_class,
    .must_rename = must_rename_for_class,
    .inspect = inspect,
    .proof = MODE_WATCHED,
    .program_name = "queens",
    .link_advice =
        "a class defines make_queen, and has no main. For a file with a main, use PROGRAM=",
};

static bool compiles(const char *compile, const Source *source)
{
    const char *path = shell_quote(source->path);

    return shell_succeeds(SHELL_QUIET, arena_format("%s -w -fsyntax-only -x c %s", compile, path));
}

/* strdup and the like are declared, unless the class defines one of those names itself.
 */
static const char *compile_command(const Source *sources)
{
    const char *strict = flags_for_class(), *usual = arena_format("%s " FLAGS_POSIX, strict);

    for (const Source *source = sources; source != NULL; source = source->next) {
        if (!compiles(usual, source) && compiles(strict, source))
            return strict;
    }
    return usual;
}

Build build_for_class(const Source *sources, const char *folder)
{
    return (Build){&class, sources, folder, compile_command(sources), .link = flags_to_link()};
}

Build build_for_grader(const Source *sources, const char *folder, const char *flags)
{
    return (Build){&class,
                   sources,
                   folder,
                   arena_format("%s %s", flags_for_class(), flags),
                   arena_format("%s " FLAGS_GRADED_LINK, flags_to_link()),
                   .is_graded = true};
}
