#include "base/tools/options.h"
#include "base/tools/report.h"
#include "commands/choose.h"
#include "commands/command.h"
#include "queens/boards/format.h"
#include "queens/tracer/messages.h"

#include <inttypes.h>

typedef struct Printer {
    Listener listener;
    const Format *format;
    bool several;
    uint64_t wanted;
    uint64_t printed;
} Printer;

static bool print_solution(Listener *listener, const Solution *solution)
{
    Printer *self = (Printer *)listener;

    if (self->printed++ > 0)
        fputs(self->format->between, stdout);
    if (self->several && self->format->titled)
        printf("Solution %" PRIu64 "\n", self->printed);
    self->format->write(solution, stdout);
    fflush(stdout); /* on a large board the next one may be minutes away */
    return report_writable(stdout) && self->printed < self->wanted;
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    const char *format = "board", *limit = NULL;
    EngineChoice choice = {0};
    bool all = false;
    const Option options[] = {
        {"--engine", .value = &choice.name},
        {"--null", .flag = &choice.null},
        {"--format", .value = &format},
        {"--limit", .value = &limit},
        {"--all", .flag = &all},
        {.name = NULL},
    };
    const char *size_text = options_read_with_size(argc, argv, options, "8");
    const Engine engine = choose_engine(choice, class);

    if (engine.solve == NULL && engine.chain == NULL)
        report_fatal("the %s engine only counts; use `queens count`, or --engine bitmask",
                     engine.name);
    int size = engine_size(size_text, &engine, class == NULL ? &bitmask_engine : NULL);
    Printer printer = {
        .listener = {.solved = print_solution},
        .format = format_named(format),
        .several = all || limit != NULL,
        .wanted = all ? UINT64_MAX : 1,
    };

    if (limit != NULL)
        printer.wanted = options_number("--limit", limit, INT64_MAX);
    Fault fault = engine_solve(&engine, size, &printer.listener);
    if (fault.kind != FAULT_NONE) {
        report_error("%s", fault.text);
        return fault.status;
    }
    if (printer.printed == 0)
        puts("no solution");
    return report_finish(stdout, printer.printed > 0 ? STATUS_YES : STATUS_NO);
}

const Command solve_command = {
    .name = "solve",
    .summary = "print the first solution, or all of them",
    .example = "queens solve 6 --all",
    .help = "usage: queens solve [N] [--engine E] [--all] [--limit K] [--format F]\n\n"
            "Prints the first solution for N queens (default 8), or `no solution`.\n\n"
            "  --engine E  sentinel   the lesson (default), up to N = 20\n"
            "              null       the lesson with null tests, up to 20\n"
            "              backtrack  one central recursion, up to 20\n"
            "              bitmask    the same with bit masks, up to 32\n"
            "  --null      the same as --engine null\n"
            "  --all       print every solution\n"
            "  --limit K   print the first K solutions\n"
            "  --format F  board      a labelled board (default)\n"
            "              grid       rows such as ..Q.\n"
            "              list       the row in each column, one line a solution\n"
            "              budd       the answer to the print message\n\n"
            "Examples:\n"
            "  queens solve\n"
            "  queens solve 6 --all --format list\n"
            "  queens solve 30 --engine bitmask\n",
    .run = run,
};
