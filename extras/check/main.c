/* The program queens-check, which `queens check` starts. */
#include "base/tools/options.h"
#include "base/tools/report.h"
#include "check/check.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* No board in a file within the limit can be larger than LARGEST_SIZE. */
enum { MOST_MIB = 64, MOST_BYTES = MOST_MIB << 20, LARGEST_SIZE = MOST_BYTES };

static int check_file(const char *path, const Notation *only, Demands demands, char *buffer)
{
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "input" : path;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    Doubt doubt = {0};
    int status = STATUS_TROUBLE;

    if (is_stdin && isatty(STDIN_FILENO))
        report_error("type or paste the boards, then press Ctrl-D");
    size_t length = file != NULL ? fread(buffer, 1, MOST_BYTES + 1, file) : 0;
    if (file == NULL || ferror(file)) {
        snprintf(doubt.text, sizeof doubt.text, "%s", strerror(errno));
    } else if (length > MOST_BYTES) {
        snprintf(doubt.text, sizeof doubt.text, "it is over the limit of %d MiB; split it",
                 MOST_MIB);
    } else {
        Text text = text_simplify(buffer, length);
        status = check_text(name, &text, only, demands, &doubt, stdout);
        free(text.symbols);
    }
    if (file != NULL && !is_stdin)
        fclose(file);

    if (status == STATUS_TROUBLE && doubt.line > 0)
        report_error("%s: cannot be read: line %d: %s", name, doubt.line, doubt.text);
    else if (status == STATUS_TROUBLE)
        report_error("%s: cannot be read: %s", name, doubt.text);
    return status;
}

static const char *notation_name(size_t index)
{
    return index < NOTATIONS ? notations[index]->name : NULL;
}

static const char help[] =
    "usage: queens check [FILE...] [--size N] [--complete] [--notation NAME]\n\n"
    "Reads boards as a solver printed them, from files or standard input, up to 64 MiB\n"
    "each. It works out how they are written.\n\n"
    "  --size N         every board must have this size; `no solution` needs it\n"
    "  --complete       every solution must be there exactly once, up to size 14\n"
    "  --notation NAME  read only this one, and pass over what looks like another:\n"
    "                   grid     . . Q .  or a 0/1 matrix, or a list of strings\n"
    "                   chequer  a grid whose light squares are spaces\n"
    "                   list     2 4 1 3, the row in each column\n"
    "                   digits   2413\n"
    "                   dict     {1: 2, 2: 4, 3: 1, 4: 3}\n"
    "                   pairs    (2, 1) (4, 2)  or  column 1 row 2\n"
    "                   squares  a2 b4 c1 d3\n\n"
    "Exit status: 0 all are right, 1 one is wrong, 2 an input cannot be read.\n\n"
    "Examples:\n"
    "  ./my-solver | queens check\n"
    "  queens check --size 8 --complete outputs/*.txt\n";

int main(int argc, char **argv)
{
    argv[0] = "check";
    options_begin(argc, argv, help);

    const char *size = NULL, *name = NULL;
    Demands demands = {0};
    const Option options[] = {{"--size", .value = &size},
                              {"--complete", .flag = &demands.complete},
                              {"--notation", .value = &name},
                              {.name = NULL}};
    int files = options_read(argc, argv, options), worst = STATUS_YES;

    if (size != NULL && demands.complete)
        demands.size = (int)options_number("with --complete, --size", size, LARGEST_COMPLETE);
    else if (size != NULL)
        demands.size = (int)options_number("--size", size, LARGEST_SIZE);

    const Notation *only =
        name != NULL ? notations[options_choice("notation", name, notation_name)] : NULL;
    char *buffer = report_if_null(malloc(MOST_BYTES + 1)); /* only what is filled uses memory */
    for (int i = 1; i <= files || i == 1; i++) {
        int status = check_file(files > 0 ? argv[i] : "-", only, demands, buffer);
        worst = status > worst ? status : worst;
        fflush(stdout);
        report_writable(stdout); /* notes why a write failed, before errno changes */
    }
    free(buffer);
    return report_finish(stdout, worst);
}
