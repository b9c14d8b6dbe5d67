#include "watcher/calls/misuse.h"

#include "watcher/calls/frames.h"
#include "watcher/objects/gone.h"

#include <stdio.h>

bool misuse_is_strict;

static void (*end_program)(const Misuse *misuse);

static void on_report(const SanitizerReport *report)
{
    const Region *gone = gone_region(report->address, 1);

    end_program(&(Misuse){*report, stop_students_place(), regions_block(report->block),
                          gone != NULL && gone->storage == STORAGE_HEAP ? gone : NULL,
                          .home = {code_function_before(report->function), report->line}});
}

void misuse_watch(void (*end_with)(const Misuse *misuse))
{
    end_program = end_with;
    sanitizer_report_to(on_report);
}

void misuse_of_unset_value(const char *name, const void *address, size_t size)
{
    Misuse misuse = {{MISUSE_NEVER_SET, .address = address, .size = size},
                     stop_students_place(),
                     .block = regions_find(address, 1)};

    snprintf(misuse.report.variable, sizeof misuse.report.variable, "%s", name);
    end_program(&misuse);
}

void misuse_of_index(const BadIndex *index, Place place)
{
    end_program(&(Misuse){{.kind = MISUSE_BAD_INDEX}, place, .index = index});
}

/* A library or another thread may have freed one, unheard. */
const Region *misuse_held_after(const Region *block)
{
    while ((block = regions_after(block)) != NULL) {
        if (block->storage == STORAGE_HEAP && code_is_students(block->origin.function) &&
            sanitizer_holds(block->span.start))
            return block;
    }
    return NULL;
}
