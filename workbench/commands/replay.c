#include "base/tools/options.h"
#include "base/tools/output.h"
#include "base/tools/report.h"
#include "base/tools/terminal.h"
#include "commands/choose.h"
#include "commands/command.h"
#include "queens/views/record_chain.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct Request {
    const char *path, *limit, *statements;
    EngineChoice engine;
    bool all;
} Request;

static bool is_for_stdout(const Request *request)
{
    return strcmp(request->path, "-") == 0;
}

static bool is_named_as_a_page(const char *path)
{
    const char *suffix = strrchr(path, '.');

    return suffix != NULL && (strcasecmp(suffix, ".html") == 0 || strcasecmp(suffix, ".htm") == 0);
}

/* A program may include or open a file of any name, so only a page is ever replaced. */
static void check_path(const Request *request)
{
    const char *path = request->path, *suffix = strrchr(path, '.');

    if (is_for_stdout(request)) {
        if (isatty(STDOUT_FILENO))
            report_fatal("a replay is a web page, not for the terminal; add -o replay.html");
        return;
    }
    if (suffix != NULL && (strcasecmp(suffix, ".c") == 0 || strcasecmp(suffix, ".h") == 0))
        report_fatal("-o names the page to write, and '%s' is a C file; try -o replay.html", path);
    const char *old = output_file_at_risk(path);
    if (old != NULL && !is_named_as_a_page(old) && !page_is_in(old))
        report_fatal("-o would write over '%s', which is not a web page; try -o replay.html", path);
}

static void keep_input(const Request *request, const char *input)
{
    if (!is_for_stdout(request) && sources_are_same_file(request->path, input) &&
        output_file_at_risk(request->path) != NULL)
        report_fatal("-o would write over '%s', which is one of the inputs; choose another name",
                     request->path);
}

static void keep_sources(const Request *request, const Source *sources)
{
    for (; sources != NULL; sources = sources->next)
        keep_input(request, sources->path);
}

static void write_page(const void *page, FILE *out)
{
    page_write(page, out);
}

/* `status` is the run's own. */
static int deliver(const Page *page, const Request *request, FILE *out, int status)
{
    if (is_for_stdout(request)) {
        page_write(page, out);
        return report_finish(out, status);
    }
    if (output_to_file(request->path, write_page, page) != STATUS_YES)
        return STATUS_TROUBLE;
    if (page->failure != NULL)
        report_error("wrote %s, which replays the run up to there", request->path);
    else if (isatty(STDERR_FILENO))
        report_error("wrote %s; open it in a browser", request->path);
    return status;
}

static int replay_program(const Request *request, Program program)
{
    Page page = {.failure = NULL};

    choose_no_engine(request->engine, request->all);
    program.limit = request->limit != NULL ? options_number("--limit", request->limit, INT64_MAX)
                                           : MOST_MESSAGES;
    program.limit = program.limit < MOST_MESSAGES ? program.limit : MOST_MESSAGES;
    program.millions = choose_millions(request->statements);
    program.is_for_page = true;
    keep_sources(request, program.sources);
    for (char **word = program.arguments; *word != NULL; word++)
        keep_input(request, *word);
    keep_input(request, "/dev/stdin");
    check_path(request);
    int status = page_record_program(&page, &program);
    return deliver(&page, request, stdout, status);
}

static int replay_chain(const Request *request, const char *size_text, const StudentsClass *class)
{
    const Engine engine = choose_engine(request->engine, class);

    if (engine.chain == NULL)
        report_fatal("the %s engine sends no messages to replay; for a dry run, use "
                     "`queens trace --engine backtrack`",
                     engine.name);
    if (request->limit != NULL)
        report_fatal(
            "--limit is for the page of a program; for a shorter chain, choose a smaller N");
    choose_no_statements(request->statements);
    ChainRun chain = {engine.chain, engine_size(size_text, &engine, NULL), request->all,
                      .class_files = class != NULL ? class->files : ""};
    Page page = {.failure = NULL};
    Source *sources = NULL;
    if (class != NULL)
        sources_add(&sources, class->files, "CLASS");
    keep_sources(request, sources);
    check_path(request);
    FILE *out = output_reserve_stdout();
    if (class != NULL)
        chain.echo = is_for_stdout(request) ? stderr : out;

    Outcome outcome = record_chain(&page, &chain);
    fflush(NULL);
    dup2(fileno(out), STDOUT_FILENO); /* since the path may be /dev/stdout */
    if (outcome.fault.kind != FAULT_NONE) {
        page.failure = outcome.fault.text;
        report_error("%s", page.failure);
    } else if (page.recording.is_full) {
        report_error("note: the run was stopped where the page was full");
    } else if (outcome.totals.truncated) {
        report_fatal("N=%d%s sends more than %s messages, the limit for a replay; choose a "
                     "smaller N, or use `queens trace`",
                     chain.size, chain.all ? " with --all" : "",
                     terminal_numeral(MOST_MESSAGES).text);
    }
    return deliver(&page, request, out, outcome.fault.status);
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    Request request = {.path = "-"};
    Program program = {.only = NULL};
    const Option options[] = {
        {"--engine", .value = &request.engine.name},
        {"--null", .flag = &request.engine.null},
        {"-o", .value = &request.path},
        {"--all", .flag = &request.all},
        {"--limit", .value = &request.limit},
        {"--statements", .value = &request.statements},
        {.name = NULL},
    };

    if (choose_program(argc, argv, options, class, &program))
        return replay_program(&request, program);
    const char *size_text = options_read_with_size(argc, argv, options, "4");
    return replay_chain(&request, size_text, class);
}

const Command replay_command = {
    .name = "replay",
    .summary = "write a web page that steps through the messages",
    .example = "queens replay 4 -o replay.html",
    .help =
        "usage: queens replay [N] [--engine E] [--all] [-o FILE]\n"
        "       queens replay FILE.c... [-o FILE] [--limit K] [--statements M] [-- ARGUMENT...]\n\n"
        "Writes one self-contained web page that replays the search for N queens\n"
        "(default 4), forwards and backwards. It holds up to 500,000 messages.\n\n"
        "Given C files, or a folder of them, it builds that program as `queens trace` does,\n"
        "and the page draws its objects.\n\n"
        "  --engine E  sentinel (default) or null\n"
        "  --null      the same as --engine null\n"
        "  --all       go on to every solution\n"
        "  --limit K   stop a program after K messages\n"
        "  --statements M  stop it after M million statements with no message (3000)\n"
        "  -o FILE     write to FILE instead of standard output; it replaces only a page\n\n"
        "Examples:\n"
        "  queens replay -o replay.html\n"
        "  queens replay 8 --engine null > null.html\n"
        "  queens replay expr.c main.c -o tree.html\n",
    .run = run,
};
