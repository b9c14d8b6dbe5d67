/* The views that write a trace. Each is one malloc'd block, which the caller frees. */
#ifndef QUEENS_VIEWS_VIEWS_H
#define QUEENS_VIEWS_VIEWS_H

#include "queens/tracer/event.h"
#include "views/views.h"

#include <stdio.h>

typedef struct ViewOptions {
    FILE *out;
    bool unfold;
    int size; /* of a chain */
} ViewOptions;

typedef struct TraceFormat {
    const char *name;
    bool is_for_programs; /* so nothing else may be mixed into it */
    View *(*for_messages)(const ViewOptions *options);
    View *(*for_steps)(const ViewOptions *options);
    FactReader *(*for_program)(FILE *out, bool unfold);
} TraceFormat;

extern const TraceFormat lanes_format, jsonl_format;

/* The textbook's dry run: what `lanes` shows of an engine with no objects. */
View *dry_run_view(const ViewOptions *options);

/* Takes over stdout, and gives `next` what is written there as EVENT_FACTS. Unless `echo` is
 * NULL, it goes there too. This one is not to be freed. */
View *class_output_view(View *next, FILE *echo);

/* Passes on the messages that are wanted, and stops the run after `limit` of them. */
typedef struct Filter {
    View view;
    View *next;
    const char *only, *skip; /* slots, with commas between; or NULL */
    uint64_t limit;
} Filter;

void filter_init(Filter *self, View *next, const char *only, const char *skip, uint64_t limit);

/* The closing lines that `lanes` and the dry run share. */
void view_write_solution(const Event *event, FILE *out);
void view_write_outcome(const Totals *totals, uint64_t count, const char *unit, FILE *out);

#endif
