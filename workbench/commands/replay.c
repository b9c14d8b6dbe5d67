#include "cli/options.h"
#include "cli/output.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "commands/choose.h"
#include "commands/command.h"
#include "replay/page.h"
#include "trace/messages.h"

#include <string.h>
#include <unistd.h>

static void write_page(const void *recording, FILE *out)
{
    page_write(recording, out);
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    const char *path = "-";
    EngineChoice choice = {0};
    bool all = false;
    const Option options[] = {
        {"--engine", .value = &choice.name},
        {"--null", .flag = &choice.null},
        {"-o", .value = &path},
        {"--all", .flag = &all},
        {.name = NULL},
    };
    if (choose_program(argc, argv, options, class, &(Program){.sources = NULL}))
        report_fatal("the page draws only a chain of queens; `queens trace` shows any program");
    const char *size_text = options_read_with_size(argc, argv, options, "4");
    const Engine engine = choose_engine(choice, class);

    if (engine.chain == NULL)
        report_fatal("the %s engine sends no messages to replay; for a dry run, use "
                     "`queens trace --engine backtrack`",
                     engine.name);
    int size = choose_size(size_text, &engine, NULL);
    bool to_stdout = strcmp(path, "-") == 0;
    if (to_stdout && isatty(STDOUT_FILENO))
        report_fatal("a replay is a web page, not for the terminal; add -o replay.html");
    FILE *out = to_stdout ? output_reserve_stdout() : NULL;

    Recording recording;
    recording_init(&recording, size, all, class != NULL ? class->files : NULL);
    Outcome outcome = trace_messages(engine.chain, size, all, &recording.view);
    bool has_failed = outcome.fault.kind != FAULT_NONE;
    recording.outcome = &outcome;
    if (has_failed)
        report_error("%s", outcome.fault.text);
    else if (outcome.totals.truncated)
        report_fatal("N=%d%s sends more than %s messages, the limit for a replay; choose a "
                     "smaller N, or use `queens trace`",
                     size, all ? " with --all" : "", terminal_numeral(MOST_MESSAGES).text);

    int status;
    if (to_stdout) {
        page_write(&recording, out);
        status = report_finish(out, STATUS_YES);
    } else {
        status = output_to_file(path, write_page, &recording);
    }
    if (!to_stdout && status == STATUS_YES && has_failed)
        report_error("wrote %s, which replays the run up to there", path);
    else if (!to_stdout && status == STATUS_YES && isatty(STDERR_FILENO))
        report_error("wrote %s; open it in a browser", path);
    recording_free(&recording);
    return status == STATUS_YES ? outcome.fault.status : status;
}

const Command replay_command = {
    .name = "replay",
    .summary = "write a web page that steps through the messages",
    .example = "queens replay 4 -o replay.html",
    .help = "usage: queens replay [N] [--engine E] [--all] [-o FILE]\n\n"
            "Writes one self-contained web page that replays the search for N queens\n"
            "(default 4), forwards and backwards. It holds up to 500,000 messages.\n\n"
            "  --engine E  sentinel (default) or null\n"
            "  --null      the same as --engine null\n"
            "  --all       go on to every solution\n"
            "  -o FILE     write to FILE instead of standard output\n\n"
            "Examples:\n"
            "  queens replay -o replay.html\n"
            "  queens replay 8 --engine null > null.html\n",
    .run = run,
};
