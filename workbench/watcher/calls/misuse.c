#include "watcher/calls/misuse.h"

#include "watcher/calls/frames.h"
#include "watcher/memory/memory.h"
#include "watcher/objects/gone.h"

#include <stdio.h>

bool misuse_is_strict;

static void (*end_program)(const Misuse *misuse);

/* Once the objects are no longer followed, what is known of the stack is out of date. */
static const Region *home_of(const void *address)
{
    const Region *home = regions_find(address, 1);

    return home != NULL && (watching.wants_objects || home->storage != STORAGE_STACK) ? home : NULL;
}

static void on_report(const SanitizerReport *report)
{
    const Region *gone = gone_region(report->address, 1);
    const Region *block = regions_block(report->block);

    if (block == NULL && report->kind == MISUSE_BAD_FREE)
        block = home_of(report->address);
    end_program(&(Misuse){*report, stop_students_place(), block,
                          gone != NULL && gone->storage == STORAGE_HEAP ? gone : NULL,
                          .home = {code_function_before(report->function), report->line}});
}

void misuse_watch(void (*end_with)(const Misuse *misuse))
{
    end_program = end_with;
    sanitizer_report_to(on_report);
}

UNSANITIZED bool misuse_looks_unset(const void *start, size_t size)
{
    const volatile unsigned char *bytes = start;
    size_t at = 0;

    while (at < size && bytes[at] == NEVER_SET_BYTE)
        at++;
    return at == size;
}

void misuse_of_unset_value(const char *name, const void *address, size_t size)
{
    Misuse misuse = {{MISUSE_NEVER_SET, .address = address, .size = size},
                     stop_students_place(),
                     .block = home_of(address)};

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
