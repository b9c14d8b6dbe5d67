#include "base/tools/options.h"
#include "base/tools/output.h"
#include "base/tools/report.h"
#include "commands/choose.h"
#include "commands/command.h"
#include "queens/tracer/messages.h"
#include "queens/tracer/steps.h"
#include "queens/views/views.h"

#include <stdlib.h>
#include <string.h>

static const TraceFormat *const formats[] = {&lanes_format, &jsonl_format, NULL};

static const char *format_name(size_t index)
{
    return formats[index] != NULL ? formats[index]->name : NULL;
}

typedef struct Request {
    const char *format, *limit, *only, *skip, *statements;
    EngineChoice engine;
    bool all;
    ViewOptions view;
} Request;

static const TraceFormat *format_of(const Request *request)
{
    return formats[options_choice("format", request->format, format_name)];
}

static uint64_t limit_of(const Request *request)
{
    return request->limit != NULL ? options_number("--limit", request->limit, INT64_MAX)
                                  : UINT64_MAX;
}

/* A class may have added slots of its own. */
static void check_selectors(const char *list)
{
    do {
        char name[256];
        int length = (int)strcspn(list, ",");
        snprintf(name, sizeof name, "%.*s", length, list);
        if (!code_has_slot(name))
            options_choice("selector", name, selector_name);
        list += length;
    } while (*list++ == ',');
}

static int trace_program(const Request *request, Program program)
{
    static char buffer[1 << 16]; /* it is flushed whenever the program pauses */

    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    choose_no_engine(request->engine, request->all);
    program.only = request->only;
    program.skip = request->skip;
    program.limit = limit_of(request);
    program.millions = choose_millions(request->statements);
    FactReader *view = format_of(request)->for_program(stdout, request->view.unfold);
    int status = program_trace(&program, view).trouble != NULL ? STATUS_TROUBLE : STATUS_YES;
    return report_finish(stdout, status);
}

static int trace_engine(Request request, const char *size_text, const StudentsClass *class)
{
    const Engine engine = choose_engine(request.engine, class);
    const TraceFormat *format = format_of(&request);
    bool has_objects = engine.chain != NULL;

    if (!has_objects && !engine.shows_steps)
        report_fatal("the %s engine cannot be traced; choose sentinel, null or backtrack",
                     engine.name);
    if ((request.only != NULL || request.skip != NULL) && !has_objects)
        report_fatal("%s picks messages, and the %s engine sends none",
                     request.only != NULL ? "--only" : "--skip", engine.name);
    choose_no_statements(request.statements);
    int size = engine_size(size_text, &engine, NULL);
    request.view.size = size;
    if (request.only != NULL)
        check_selectors(request.only);
    if (request.skip != NULL)
        check_selectors(request.skip);
    uint64_t limit = limit_of(&request);

    Filter filter;
    if (format->is_for_programs || class != NULL)
        request.view.out = output_reserve_stdout();
    filter_init(&filter, (has_objects ? format->for_messages : format->for_steps)(&request.view),
                request.only, request.skip, limit);
    View *view = class != NULL
                     ? class_output_view(&filter.view, format->is_for_programs ? stderr : NULL)
                     : &filter.view;
    Fault fault = {.kind = FAULT_NONE};
    if (has_objects)
        fault = trace_messages(engine.chain, size, request.all, view).fault;
    else
        trace_steps(engine.name, engine.solve, size, request.all, view);
    free(filter.next);
    if (fault.kind != FAULT_NONE)
        report_error("%s", fault.text);
    return report_finish(request.view.out, fault.status);
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    Request request = {.format = "lanes", .view.out = stdout};
    Program program = {.is_for_page = false};
    const Option options[] = {
        {"--engine", .value = &request.engine.name},
        {"--null", .flag = &request.engine.null},
        {"--format", .value = &request.format},
        {"--limit", .value = &request.limit},
        {"--only", .value = &request.only},
        {"--all", .flag = &request.all},
        {"--unfold", .flag = &request.view.unfold},
        {"--skip", .value = &request.skip},
        {"--statements", .value = &request.statements},
        {.name = NULL},
    };

    if (choose_program(argc, argv, options, class, &program))
        return trace_program(&request, program);
    const char *size_text = options_read_with_size(argc, argv, options, "4");
    return trace_engine(request, size_text, class);
}

const Command trace_command = {
    .name = "trace",
    .summary = "show every message, as a sequence diagram or as JSON",
    .example = "queens trace 4",
    .help =
        "usage: queens trace [N] [--engine E] [--all] [--limit K] [--format F]\n"
        "                    [--only SELECTOR,...] [--skip SELECTOR,...] [--unfold]\n"
        "       queens trace FILE.c... [--limit K] [--format F] [--only NAME,...] [--unfold]\n"
        "                    [--skip NAME,...] [--statements M] [-- ARGUMENT...]\n\n"
        "Shows the search for N queens (default 4, up to 20), message by message. A message\n"
        "has the same number here, in `queens replay` and in gdb.\n\n"
        "Given C files, or a folder of them, it builds that program and shows each call through\n"
        "a pointer. It takes a compiler's options and settings, as `queens run` does.\n\n"
        "  --engine E   sentinel (default), null, or backtrack for a dry run\n"
        "  --null       the same as --engine null\n"
        "  --all        go on to every solution\n"
        "  --limit K    stop after showing K messages, or K squares tried\n"
        "  --format F   lanes (default), or jsonl: one JSON event a line\n"
        "  --only LIST  show only the messages with these names, such as advance,print;\n"
        "               in a program, a name may also be a function, object, struct or file\n"
        "  --skip LIST  leave those out\n"
        "  --statements M  stop a program after M million statements with no message (3000)\n"
        "  --unfold     give every message, answer and call to super a line of its own; in a\n"
        "               program, show the receiver's fields each time, and any depth\n\n"
        "Examples:\n"
        "  queens trace\n"
        "  queens trace 8 --only advance --limit 20\n"
        "  queens trace --engine backtrack\n"
        "  queens trace expr.c main.c\n",
    .run = run,
};
