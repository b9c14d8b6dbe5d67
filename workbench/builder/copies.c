#include "builder/copies.h"

#include "base/tools/arena.h"
#include "builder/files.h"
#include "builder/flags.h"

#include <string.h>

Unit *copies_add(Copies *copies, const char *path, const char *object)
{
    Unit **end = &copies->units;

    while (*end != NULL)
        end = &(*end)->next;
    *end = arena_take(sizeof **end);
    **end = (Unit){.path = path, .object = object};
    return *end;
}

static const char *copy_path(const Unit *unit)
{
    return arena_format("%s.i", unit->object);
}

static const char *command_for(const Copies *copies, const Unit *unit, const char *step,
                               const char *from, const char *to)
{
    return arena_format("%s %s " FLAGS_COPY " %s %s -o %s", copies->compile,
                        unit->flags != NULL ? unit->flags : "", step, shell_quote(from),
                        shell_quote(to));
}

bool copies_read(Copies *copies)
{
    for (Unit *unit = copies->units; unit != NULL; unit = unit->next) {
        if (!shell_succeeds(copies->volume,
                            command_for(copies, unit, "-g0 -E -x c", unit->path, copy_path(unit))))
            return false;
        unit->text = files_read(copy_path(unit));
        unit->copy = instrument_read(unit->text, copies->origin, copies->checks_reads);
        unit->is_watched = unit->copy.is_whole;
    }
    return true;
}

static const Export *first_export(const Copies *copies, const char *name)
{
    for (const Unit *unit = copies->units; unit != NULL; unit = unit->next) {
        for (const Export *each = unit->copy.exports; each != NULL; each = each->next) {
            if (strcmp(each->name, name) == 0)
                return each;
        }
    }
    return NULL;
}

/* The pragma leaves a name as it is in the source, and so in __func__ and in an assert. */
static void write_renamings(const Copies *copies, FILE *out)
{
    int number = 0;

    for (const Unit *unit = copies->units; unit != NULL; unit = unit->next) {
        for (const Export *each = unit->copy.exports; each != NULL; each = each->next) {
            if (unit->is_watched && copies->must_rename != NULL &&
                copies->must_rename(each->name) && first_export(copies, each->name) == each)
                fprintf(out, "#pragma redefine_extname %s watch__own_%d\n", each->name, number++);
        }
    }
}

/* Less the lines for the preprocessor. */
static void write_hooks(FILE *out)
{
    const char *line = files_of_watcher("hooks.h")->text;

    for (size_t length; *line != '\0'; line += length) {
        length = strcspn(line, "\n") + 1;
        if (*line != '#')
            fwrite(line, 1, length, out);
    }
}

static bool compile(const Copies *copies, const Unit *unit, Volume volume)
{
    FILE *out = files_create(copy_path(unit));

    write_renamings(copies, out);
    if (unit->is_watched) {
        write_hooks(out);
        instrument_write(&unit->copy, out);
    } else {
        fputs(unit->text, out);
    }
    files_close(out, copy_path(unit));
    return shell_succeeds(volume, command_for(copies, unit, "-c", copy_path(unit), unit->object));
}

/* The names of a file that is not watched stay as they are, so the others must be made again. */
bool copies_compile(Copies *copies)
{
    for (Unit *unit = copies->units; unit != NULL; unit = unit->next) {
        if (compile(copies, unit, unit->is_watched ? SHELL_QUIET : copies->volume))
            continue;
        if (!unit->is_watched)
            return false;
        unit->is_watched = false;
        return copies_compile(copies);
    }
    return true;
}

bool copies_report(const Copies *copies)
{
    bool is_all_watched = true;

    for (const Unit *unit = copies->units; unit != NULL; unit = unit->next) {
        if (!unit->is_watched)
            report_error("note: '%s' holds C that the watcher cannot follow, so it runs unwatched. "
                         "That is no fault of the file's",
                         unit->path);
        is_all_watched &= unit->is_watched;
    }
    return is_all_watched;
}
