/* Builds a program that has its own main, runs it under the watcher, and reads its events. */
#ifndef BUILDER_RUN_PROGRAM_H
#define BUILDER_RUN_PROGRAM_H

#include "base/facts.h"
#include "builder/sources.h"

typedef struct Program {
    const Source *sources, *named; /* its files; and the files and folders that the user named */
    char **arguments;              /* for the program; they end with NULL */
    const char *only, *skip;       /* names, with commas between; or NULL */
    uint64_t limit;                /* on the messages that are shown; UINT64_MAX if none is given */
    uint64_t millions; /* of statements with no message among them; 0 for the usual limit */
    bool is_for_page;  /* the events of watcher/events/page_memory.h, in the place of the trace's */
} Program;

typedef struct Traced {
    long long messages;
    bool is_cut_short;   /* by the limit, or by the view */
    const char *trouble; /* NULL unless it has crashed or run away */
} Traced;

/* Both explain a crash on stderr. */

Traced program_trace(const Program *program, FactReader *view);

/* With its memory checked, and its output left alone. Returns the exit status for `queens`. */
int program_run(const Program *program);

#endif
