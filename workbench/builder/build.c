#include "builder/build.h"

#include "base/tools/arena.h"
#include "builder/flags.h"
#include "watcher/hooks.h"

static const char *object_path(const Build *build, const char *kind, int number)
{
    return arena_format("%s/%s-%d.o", build->folder, kind, number);
}

const char *build_path(const Build *build)
{
    return arena_format("%s/%s", build->folder, build->subject->program_name);
}

static void compile_plainly(const Build *build, const char *flags)
{
    int number = 0;

    for (const Source *source = build->sources; source != NULL; source = source->next) {
        if (!shell_succeeds(SHELL_LOUD,
                            arena_format("%s %s " FLAGS_STEPPABLE " %s -x c -c %s -o %s",
                                         build->compile, source->flags != NULL ? source->flags : "",
                                         flags, shell_quote(source->path),
                                         shell_quote(object_path(build, "plain", number++)))))
            report_fatal("'%s' does not compile; start with the compiler's first message above",
                         source->path);
    }
}

void build_check(const Build *build)
{
    for (const Source *source = build->sources; source != NULL; source = source->next)
        sources_check_text(source->path);
    compile_plainly(build, "");
}

static bool link_objects(const Build *build, const char *kind, const char *partners, Volume volume)
{
    const char *objects = "";
    int number = 0;

    for (const Source *source = build->sources; source != NULL; source = source->next)
        objects = arena_format("%s %s", objects, shell_quote(object_path(build, kind, number++)));
    return shell_succeeds(volume, arena_format("%s -o %s %s %s %s", build->link,
                                               shell_quote(build_path(build)), objects, partners,
                                               flags_libraries()));
}

static void link_plainly(const Build *build, Mode mode)
{
    if (!link_objects(build, "plain", build->subject->partners(build, mode), SHELL_LOUD))
        report_fatal("'%s'%s does not link; %s", build->sources->path,
                     build->sources->next != NULL ? ", with the other files," : "",
                     build->subject->link_advice);
}

static bool read_copies(const Build *build, Copies *copies, const char *flags)
{
    int number = 0;

    *copies = (Copies){arena_format("%s %s", build->compile, flags), SHELL_QUIET, WATCH__STUDENT,
                       build->subject->must_rename, .checks_reads = build->is_graded};
    for (const Source *source = build->sources; source != NULL; source = source->next)
        copies_add(copies, source->path, object_path(build, "copy", number++))->flags =
            source->flags;
    if (!copies_read(copies))
        return false;
    for (const Unit *unit = copies->units; unit != NULL; unit = unit->next) {
        if (build->subject->inspect != NULL)
            build->subject->inspect(unit);
    }
    return true;
}

static bool finish_copies(const Build *build, Copies *copies, Mode mode)
{
    const char *flags = mode == MODE_CHECKED ? flags_to_sanitize() : "";

    return copies_compile(copies) &&
           link_objects(build, "copy",
                        arena_format("%s %s", build->subject->partners(build, mode), flags),
                        copies->volume);
}

static bool build_checked(const Build *build, Copies *copies)
{
    return read_copies(build, copies, arena_format("-g %s", flags_to_sanitize())) &&
           finish_copies(build, copies, MODE_CHECKED) &&
           (build->is_graded || child_starts_with_sanitizer(build_path(build)));
}

/* If the student's own files do not link either, the linker's message is about those. */
static void build_watched(const Build *build, Copies *copies)
{
    bool is_read = read_copies(build, copies, "-g0");

    if (is_read && finish_copies(build, copies, MODE_WATCHED))
        return;
    compile_plainly(build, "-w");
    link_plainly(build, build->subject->proof);
    copies->volume = SHELL_LOUD;
    for (Unit *unit = copies->units; unit != NULL; unit = unit->next)
        unit->is_watched = false;
    if (!is_read || !finish_copies(build, copies, MODE_WATCHED))
        report_fatal("your files are in order, but the watcher cannot be built with this compiler");
}

Built build_program(const Build *build, Mode mode)
{
    Copies copies;

    if (mode == MODE_PLAIN) {
        read_copies(build, &copies, "");
        link_plainly(build, mode);
        return (Built){mode, false};
    }
    if (mode != MODE_CHECKED || !build_checked(build, &copies)) {
        mode = MODE_WATCHED;
        build_watched(build, &copies);
    }
    return (Built){mode, copies_report(&copies)};
}

void build_report_unchecked(void)
{
    report_error(
        "AddressSanitizer does not work here, so memory was not checked; `make doctor` says why");
}
