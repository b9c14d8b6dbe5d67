#include "watcher/code.h"

#include "base/pool.h"

#include <stdio.h>
#include <string.h>

enum { CODE_BUCKETS = 4096 };

typedef struct Entry {
    const void *item; /* a function, a literal, a path, or a file's sites */
    struct Entry *next;
} Entry;

static Entry *by_address[CODE_BUCKETS], *literals[CODE_BUCKETS], *site_lists, *paths;
static const char *latest_file;
static Function **listed;
static size_t listed_count, listed_capacity;

static void prepend(Entry **list, const void *item)
{
    Entry *entry = pool_take(sizeof *entry);

    *entry = (Entry){item, *list};
    *list = entry;
}

static Entry **bucket_for(Code address)
{
    return &by_address[(uintptr_t)address / 4 % CODE_BUCKETS];
}

void watch__file(Function *functions, const Site *sites, const char *const *file_paths,
                 const char *const *texts)
{
    for (latest_file = NULL; *file_paths != NULL; file_paths++) {
        latest_file = *file_paths; /* its headers come before it */
        prepend(&paths, *file_paths);
    }
    for (; *texts != NULL; texts++) {
        if (!code_is_literal(*texts))
            prepend(&literals[(uintptr_t)*texts % CODE_BUCKETS], *texts);
    }
    for (Function *function = functions; function->name != NULL; function++) {
        if (function->address != NULL)
            prepend(bucket_for(function->address), function);
        if (function->origin == WATCH__DRIVER)
            continue;
        if (listed_count == listed_capacity)
            listed = pool_grow(listed, &listed_capacity, sizeof(Function *));
        function->index = (int)listed_count;
        listed[listed_count++] = function;
    }
    prepend(&site_lists, sites);
}

static const char *without_folder(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash != NULL ? slash + 1 : path;
}

const char *code_latest_file(void)
{
    return latest_file != NULL ? without_folder(latest_file) : NULL;
}

bool code_is_literal(const void *address)
{
    const Entry *entry = literals[(uintptr_t)address % CODE_BUCKETS];

    while (entry != NULL && entry->item != address)
        entry = entry->next;
    return entry != NULL;
}

void code_visit_paths(void (*visit)(const char *path))
{
    for (const Entry *entry = paths; entry != NULL; entry = entry->next)
        visit(entry->item);
}

Function *code_function_at(int index)
{
    return (size_t)index < listed_count ? listed[index] : NULL;
}

const Function *code_function(Code address)
{
    for (const Entry *entry = *bucket_for(address); entry != NULL; entry = entry->next) {
        const Function *function = entry->item;
        if (function->address == address)
            return function;
    }
    return NULL;
}

const Function *code_function_before(uintptr_t address)
{
    const Function *nearest = NULL;

    for (size_t i = 0; i < listed_count; i++) {
        uintptr_t start = (uintptr_t)listed[i]->address;
        if (start <= address && (nearest == NULL || start > (uintptr_t)nearest->address))
            nearest = listed[i];
    }
    return nearest;
}

bool code_is_students(const Function *function)
{
    return function != NULL && function->origin == WATCH__STUDENT;
}

bool code_has_students(void)
{
    for (size_t i = 0; i < listed_count; i++) {
        if (code_is_students(listed[i]))
            return true;
    }
    return false;
}

bool code_has_slot(const char *name)
{
    for (const Entry *entry = site_lists; entry != NULL; entry = entry->next) {
        for (const Site *site = entry->item; site->line >= 0; site++) {
            if (site->way == WATCH__BY_POINTER && site->slot != NULL &&
                strcmp(site->slot, name) == 0)
                return true;
        }
    }
    return false;
}

void code_visit_sites(void (*visit)(const Site *site))
{
    for (const Entry *entry = site_lists; entry != NULL; entry = entry->next) {
        for (const Site *site = entry->item; site->line >= 0; site++)
            visit(site);
    }
}

const char *code_file(const Function *function)
{
    return without_folder(function->file);
}

PlaceName code_describe(Place place)
{
    const Function *function = place.function;
    PlaceName name = {""};

    if (function != NULL && place.line > 0)
        snprintf(name.text, sizeof name.text, " in %s, at %s:%d", function->name,
                 code_file(function), place.line);
    else if (function != NULL)
        snprintf(name.text, sizeof name.text, " in %s", function->name);
    return name;
}
