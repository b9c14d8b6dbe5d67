#include "builder/project.h"

#include "base/tools/arena.h"
#include "builder/database.h"
#include "builder/files.h"
#include "builder/flags.h"
#include "builder/folders.h"
#include "builder/shell.h"
#include "instrument/instrument.h"
#include "watcher/hooks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A C file that may be part of the program. */
typedef struct Candidate {
    Source source;
    const char *text; /* preprocessed; NULL if that has failed */
    const Export *exports;
    bool is_named, is_at_top, is_chosen, is_left_out;
    int nearness; /* how many folders it shares with the file of the main */
    struct Candidate *next;
} Candidate;

static void add_candidate(Candidate **list, Candidate candidate)
{
    for (; *list != NULL; list = &(*list)->next) {
        if (sources_are_same_file((*list)->source.path, candidate.source.path)) {
            (*list)->is_named |= candidate.is_named;
            (*list)->source.flags =
                candidate.is_named ? (*list)->source.flags : candidate.source.flags;
            return;
        }
    }
    *list = arena_take(sizeof **list);
    **list = candidate;
}

static const char *folder_of(const char *path)
{
    return arena_format("%.*s.", (int)(files_base_name(path) - path), path);
}

static Candidate *candidates_among(const Source *named)
{
    Candidate *list = NULL;
    Folder *folders = NULL;
    const char *first = named->path;

    for (; named != NULL; named = named->next) {
        if (!sources_is_folder(named->path)) {
            add_candidate(&list, (Candidate){*named, .is_named = true});
            continue;
        }
        const Source *found = database_read(named->path);
        for (found = found != NULL ? found : folders_search(named->path, &folders); found != NULL;
             found = found->next)
            add_candidate(&list, (Candidate){*found, .is_at_top = sources_are_same_file(
                                                         folder_of(found->path), named->path)});
    }
    if (list == NULL)
        report_fatal("the folder '%s' holds no .c file", first);
    for (Candidate *each = list; each != NULL; each = each->next) {
        if (each->source.flags == NULL)
            each->source.flags = folders_flags_for(each->source.path, folders);
    }
    return list;
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
        unsigned char before = at > text ? at[-1] : ' ', after = at[strlen(word)];
        if (!isalnum(before) && before != '_' && !isalnum(after) && after != '_')
            return true;
    }
    return false;
}

/* Then no file need be preprocessed to choose. */
static bool is_all_one_program(const Candidate *list)
{
    int mains = 0;

    for (const Candidate *each = list; each != NULL; each = each->next) {
        if (!each->is_named && !each->is_at_top)
            return false;
        mains += list->next != NULL && has_word(files_read(each->source.path), "main");
    }
    return mains <= 1;
}

static void preprocess(Candidate *self)
{
    self->text = shell_output(arena_format("%s %s -w -E -x c %s", flags_for_program(),
                                           self->source.flags, shell_quote(self->source.path)));
    if (self->text != NULL)
        self->exports = instrument_read(self->text, WATCH__STUDENT, false).exports;
}

static bool defines(const Candidate *self, const char *name)
{
    const Export *each = self->exports;

    while (each != NULL && strcmp(each->name, name) != 0)
        each = each->next;
    return each != NULL;
}

/* A file that cannot be preprocessed is chosen, if it may be the one, so that the compiler says
 * why. */
static bool has_main(const Candidate *self)
{
    return self->text != NULL ? defines(self, "main")
                              : has_word(files_read(self->source.path), "int main");
}

/* Among the files with a main, only those of the highest rank count. */
static int rank_of_main(const Candidate *self)
{
    if (!has_main(self))
        return 0;
    if (self->is_named)
        return 4;
    return self->is_at_top ? 3 : folders_is_for_trying(self->source.path) ? 1 : 2;
}

static _Noreturn void refuse_several(const Candidate *list, int rank, const Source *named,
                                     const char *before, const char *after)
{
    for (; named != NULL; named = named->next)
        before = arena_format("%s%s ", before, shell_quote_if_needed(named->path));
    report_error("several files have a main. Name the one that you want as well:");
    for (; list != NULL; list = list->next) {
        if (rank_of_main(list) == rank)
            report_error("  %s%s%s", before, shell_quote_if_needed(list->source.path), after);
    }
    exit(STATUS_TROUBLE);
}

static bool is_needed_by(const Candidate *self, const Candidate *user)
{
    const char *name = files_base_name(self->source.path);
    const char *header = arena_format("/%.*sh\"", (int)strlen(name) - 1, name);

    if (self->text == NULL)
        return !folders_is_for_trying(self->source.path) && strstr(user->text, header) != NULL;
    for (const Export *each = self->exports; each != NULL; each = each->next) {
        if (has_word(user->text, each->name))
            return true;
    }
    return false;
}

/* A chosen file that defines one of the same names, or NULL. */
static const Candidate *rival_of(const Candidate *self, const Candidate *list)
{
    for (; list != NULL; list = list->next) {
        for (const Export *each = self->exports; list->is_chosen && each != NULL;
             each = each->next) {
            if (defines(list, each->name))
                return list;
        }
    }
    return NULL;
}

static bool includes(const Candidate *self, const Candidate *other)
{
    return strstr(self->text, arena_format("/%s\" 1", files_base_name(other->source.path))) != NULL;
}

/* The file nearest to the main among those that define a name which `user` mentions, or NULL. */
static Candidate *next_needed_by(const Candidate *user, Candidate *list)
{
    Candidate *best = NULL;

    for (Candidate *each = list; each != NULL && user->text != NULL; each = each->next) {
        if (!each->is_chosen && !each->is_left_out &&
            (best == NULL || each->nearness > best->nearness) && !has_main(each) &&
            is_needed_by(each, user))
            best = each;
    }
    return best;
}

/* Takes what a chosen file needs, as a linker does from a library. A choice between two files that
 * are equally near is a guess, so it is told. */
static void choose_what_is_needed(const Candidate *user, Candidate *list)
{
    for (Candidate *each; (each = next_needed_by(user, list)) != NULL;) {
        const Candidate *rival = rival_of(each, list);
        each->is_chosen = rival == NULL;
        each->is_left_out = rival != NULL;
        if (rival == NULL)
            choose_what_is_needed(each, list);
        else if (each->nearness >= rival->nearness && !includes(rival, each))
            report_error("note: '%s' is left out, as '%s' defines the same names",
                         each->source.path, rival->source.path);
    }
}

static void choose_around(Candidate *main_file, Candidate *list)
{
    const char *home = folder_of(main_file->source.path);
    bool is_alone_there = true;

    for (const Candidate *each = list; each != NULL; each = each->next) {
        if (each != main_file && has_main(each) &&
            sources_are_same_file(folder_of(each->source.path), home))
            is_alone_there = false;
    }
    for (Candidate *each = list; each != NULL; each = each->next) {
        bool is_beside =
            is_alone_there && sources_are_same_file(folder_of(each->source.path), home);
        each->nearness = folders_in_common(each->source.path, main_file->source.path);
        each->is_chosen = each == main_file || each->is_named || is_beside;
    }
    for (const Candidate *each = list; each != NULL; each = each->next) {
        if (each->is_chosen)
            choose_what_is_needed(each, list);
    }
}

/* NULL if it may be in a file that cannot be preprocessed. If the user has named two, it is for the
 * linker to object. */
static Candidate *choose_main(Candidate *list, const Source *named, const char *before,
                              const char *after)
{
    Candidate *best = NULL;
    int rank = 0, count = 0, others = 0;
    bool is_all_read = true;

    for (Candidate *each = list; each != NULL; each = each->next) {
        preprocess(each);
        if (rank_of_main(each) > rank) {
            rank = rank_of_main(each);
            best = each;
            count = 0;
        }
        count += rank_of_main(each) == rank;
        others += has_main(each);
        is_all_read &= each->text != NULL || !has_word(files_read(each->source.path), "main");
    }
    if (best == NULL && is_all_read)
        report_fatal("no file has a main. If this is a library, name a file that uses it as well");
    if (best != NULL && !best->is_named && count > 1)
        refuse_several(list, rank, named, before, after);
    if (best != NULL && !best->is_named && !best->is_at_top && others > 1)
        report_error("note: the main in '%s' is used; name another file as well, to use its main",
                     best->source.path);
    return best;
}

Source *project_sources(const Source *named, const char *before, const char *after)
{
    Candidate *list = candidates_among(named);
    Candidate *main_file =
        is_all_one_program(list) ? NULL : choose_main(list, named, before, after);
    Source *sources = NULL;

    if (main_file != NULL)
        choose_around(main_file, list);
    for (; list != NULL; list = list->next) {
        if (main_file == NULL || list->is_chosen)
            sources_add_file(&sources, list->source.path)->flags = list->source.flags;
    }
    return sources;
}
