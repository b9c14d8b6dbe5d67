/* usage: examiner STAGE [DETAIL...]
 * Linked with one class. Each stage is a run of its own, so that a crash ends only that one. With
 * `summary` before it, the run leaves observations, and what the class prints is let through. */
#include "printing.h"
#include "queens/tracer/class_memory.h"
#include "queens/tracer/tracer.h"
#include "record.h"
#include "scenes.h"
#include "watcher/summary/observations.h"
#include "watcher/summary/summary.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DETAILS = 10 };

static const int sizes[] = {4, 5, 8};

static void examine_objects(const int *details)
{
    (void)details;
    examine_end(NULL);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        examine_making(&sizes[i]);
    examine_twins(sizes);
}

static void examine_selector(const int *selector)
{
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        examine_messages(sizes[i], (Selector)*selector);
}

typedef struct Stage {
    const char *name;
    void (*examine)(const int *details);
    bool needs_guard; /* a chain enters one for itself */
} Stage;

static const Stage stages[] = {
    {"objects", examine_objects, true},
    {"probes", examine_selector, true},
    {"end", examine_end, true},
    {"make", examine_making, true},
    {"twins", examine_twins, true},
    {"probe", examine_probe, true},
    {"chain", examine_chain, false},
    {"leaks", examine_leaks, false},
    {"lesson", examine_lesson, false},
    {"messages", list_messages, false},
    {NULL, NULL, false},
};

static const Stage *stage = stages;

static void run_stage(void *details)
{
    stage->examine(details);
}

static void on_misuse(const Misuse *misuse)
{
    Fault fault = memory_fault(misuse);

    summary_misuse(misuse);
    record_fault(&fault);
}

int main(int argc, char **argv)
{
    bool wants_summary = argc > 1 && strcmp(argv[1], "summary") == 0;
    char **words = argv + 1 + wants_summary;
    int details[MOST_DETAILS] = {0};

    while (*words != NULL && stage->name != NULL && strcmp(stage->name, *words) != 0)
        stage++;
    if (*words++ == NULL || stage->name == NULL)
        return EXAMINER_TROUBLE;
    for (int i = 0; i < MOST_DETAILS && words[i] != NULL; i++)
        details[i] = (int)strtol(words[i], NULL, 10);
    observations_open();
    record_open();
    misuse_watch(on_misuse);
    misuse_is_strict = true;
    printing_start(wants_summary);
    if (wants_summary) {
        Observer summary = summary_start();
        tracer_add_observer(&summary);
    }
    if (stage->needs_guard)
        guard_enter(run_stage, details);
    else
        run_stage(details);
    record_close();
}
