#include "check/judge.h"
#include "cli/options.h"
#include "cli/report.h"
#include "commands/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No board in a file within the limit can be larger than LARGEST_SIZE. */
enum { MOST_MIB = 64, MOST_BYTES = MOST_MIB << 20, LARGEST_SIZE = MOST_BYTES };

static int check_file(const char *path, Demands demands, char *buffer)
{
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "input" : path;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    Reading reading = {0};
    int status = STATUS_TROUBLE;

    if (is_stdin && isatty(STDIN_FILENO))
        report_error("type or paste the boards, then press Ctrl-D");
    size_t length = file != NULL ? fread(buffer, 1, MOST_BYTES + 1, file) : 0;
    if (file == NULL || ferror(file))
        snprintf(reading.error, sizeof reading.error, "%s", strerror(errno));
    else if (length > MOST_BYTES)
        snprintf(reading.error, sizeof reading.error, "it is over the limit of %d MiB; split it",
                 MOST_MIB);
    else
        status = judge_text(name, buffer, length, demands, &reading, stdout);
    if (file != NULL && !is_stdin)
        fclose(file);

    if (status == STATUS_TROUBLE && reading.error_line > 0)
        report_error("%s: cannot be read: line %ld: %s", name, reading.error_line, reading.error);
    else if (status == STATUS_TROUBLE)
        report_error("%s: cannot be read: %s", name, reading.error);
    return status;
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    const char *size = NULL;
    Demands demands = {0};
    const Option options[] = {
        {"--size", .value = &size}, {"--complete", .flag = &demands.complete}, {.name = NULL}};
    int files = options_read(argc, argv, options), worst = STATUS_YES;

    (void)class;
    if (size != NULL && demands.complete)
        demands.size = (int)options_number("with --complete, --size", size, LARGEST_COMPLETE);
    else if (size != NULL)
        demands.size = (int)options_number("--size", size, LARGEST_SIZE);

    char *buffer = report_if_null(malloc(MOST_BYTES + 1)); /* only what is filled uses memory */
    for (int i = 1; i <= files || i == 1; i++) {
        int status = check_file(files > 0 ? argv[i] : "-", demands, buffer);
        worst = status > worst ? status : worst;
        fflush(stdout);
        report_writable(stdout); /* notes why a write failed, before errno changes */
    }
    free(buffer);
    return report_finish(stdout, worst);
}

const Command check_command = {
    .name = "check",
    .summary = "say whether another program's boards are right",
    .example = "queens check answers.txt --complete",
    .help = "usage: queens check [FILE...] [--size N] [--complete]\n\n"
            "Reads boards as a solver printed them, from files or standard input, up to 64 MiB\n"
            "each. It takes grids (. . Q .), 0/1 matrices, lists of strings, the row in each\n"
            "column (2 4 1 3), (row, column) pairs and chess squares (a2 b4 c1 d3).\n\n"
            "  --size N    every board must have this size; `no solution` needs it\n"
            "  --complete  every solution must be there exactly once, up to size 14\n\n"
            "Exit status: 0 all are right, 1 one is wrong, 2 an input cannot be read.\n\n"
            "Examples:\n"
            "  ./my-solver | queens check\n"
            "  queens check --size 8 --complete outputs/*.txt\n",
    .run = run,
};
