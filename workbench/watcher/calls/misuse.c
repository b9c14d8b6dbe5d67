#include "watcher/calls/misuse.h"

#include "watcher/calls/frames.h"
#include "watcher/objects/gone.h"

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
