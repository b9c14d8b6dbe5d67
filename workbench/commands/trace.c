#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"
#include "commands/choose.h"
#include "commands/command.h"
#include "trace/messages.h"
#include "trace/steps.h"
#include "views/views.h"

#include <stdlib.h>
#include <string.h>

static const TraceFormat *const formats[] = {&lanes_format, &jsonl_format, NULL};

static const char *format_name(size_t index)
{
    return formats[index] != NULL ? formats[index]->name : NULL;
}

static void want_only(Filter *filter, const char *list)
{
    memset(filter->wanted, 0, sizeof filter->wanted);
    do {
        char name[64];
        int length = (int)strcspn(list, ",");
        snprintf(name, sizeof name, "%.*s", length, list);
        filter->wanted[options_choice("selector", name, selector_name)] = true;
        list += length;
    } while (*list++ == ',');
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    const char *format_text = "lanes", *limit = NULL, *only = NULL;
    EngineChoice choice = {0};
    bool all = false;
    ViewOptions view_options = {.out = stdout};
    const Option options[] = {
        {"--engine", .value = &choice.name},
        {"--null", .flag = &choice.null},
        {"--format", .value = &format_text},
        {"--limit", .value = &limit},
        {"--only", .value = &only},
        {"--all", .flag = &all},
        {"--unfold", .flag = &view_options.unfold},
        {.name = NULL},
    };
    const char *size_text = options_read_with_size(argc, argv, options, "4");
    const Engine engine = choose_engine(choice, class);
    const TraceFormat *format = formats[options_choice("format", format_text, format_name)];
    bool has_objects = engine.chain != NULL;

    if (!has_objects && !engine.shows_steps)
        report_fatal("the %s engine cannot be traced; choose sentinel, null or backtrack",
                     engine.name);
    if (only != NULL && !has_objects)
        report_fatal("--only picks messages, and the %s engine sends none", engine.name);
    int size = choose_size(size_text, &engine, NULL);

    Filter filter;
    filter_init(&filter, NULL);
    if (only != NULL)
        want_only(&filter, only);
    if (limit != NULL)
        filter.limit = options_number("--limit", limit, INT64_MAX);

    if (format->is_for_programs)
        view_options.out = output_reserve_stdout();
    filter.next = (has_objects ? format->for_messages : format->for_steps)(&view_options);
    Fault fault = {FAULT_NONE, ""};
    if (has_objects)
        fault = trace_messages(engine.chain, size, all, &filter.view).fault;
    else
        trace_steps(engine.name, engine.solve, size, all, &filter.view);
    free(filter.next);
    if (fault.kind != FAULT_NONE)
        report_fatal("%s", fault.text);
    return report_finish(view_options.out, STATUS_YES);
}

const Command trace_command = {
    .name = "trace",
    .summary = "show every message, as a sequence diagram or as JSON",
    .example = "queens trace 4",
    .help = "usage: queens trace [N] [--engine E] [--all] [--limit K] [--format F]\n"
            "                    [--only SELECTOR,...] [--unfold]\n\n"
            "Shows the search for N queens (default 4, up to 20), message by message. A message\n"
            "has the same number here, in `queens replay` and in gdb.\n\n"
            "  --engine E   sentinel (default), null, or backtrack for a dry run\n"
            "  --null       the same as --engine null\n"
            "  --all        go on to every solution\n"
            "  --limit K    stop after showing K messages, or K squares tried\n"
            "  --format F   lanes (default), or jsonl: one JSON event a line\n"
            "  --only LIST  show only these of findSolution, advance, canAttack and print\n"
            "  --unfold     give every message and every answer a line of its own\n\n"
            "Examples:\n"
            "  queens trace\n"
            "  queens trace 8 --only advance --limit 20\n"
            "  queens trace --engine backtrack\n",
    .run = run,
};
