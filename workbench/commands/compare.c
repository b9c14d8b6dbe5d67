#include "base/tools/options.h"
#include "base/tools/report.h"
#include "base/tools/terminal.h"
#include "commands/choose.h"
#include "commands/command.h"
#include "queens/boards/format.h"
#include "queens/tracer/messages.h"
#include "queens/tracer/steps.h"
#include "queens/views/tally.h"

#include <string.h>

static void write_row(const char *label, uint64_t sentinel, uint64_t null)
{
    printf("%-28s%14s%14s\n", label, terminal_numeral(sentinel).text, terminal_numeral(null).text);
}

static bool same_solutions(const Tally *one, const Tally *other)
{
    return one->solutions == other->solutions && one->digest == other->digest;
}

static bool same_messages(const Tally *one, const Tally *other)
{
    return memcmp(one->to_queens, other->to_queens, sizeof one->to_queens) == 0;
}

static void write_solutions(const Tally *sentinel, const Tally *null, int size, bool all)
{
    printf("N=%d: ", size);
    if (!same_solutions(sentinel, null)) {
        puts("the variants find DIFFERENT solutions. Has one of them been edited?");
    } else if (sentinel->solutions == 0) {
        puts("both variants find no solution");
    } else if (all) {
        printf("both variants find the same %s solution%s\n",
               terminal_numeral(sentinel->solutions).text, terminal_plural(sentinel->solutions));
    } else {
        fputs("both variants find the same first solution, ", stdout);
        list_format.write(&sentinel->first, stdout);
    }
}

static void write_table(const Tally *sentinel, const Tally *null)
{
    printf("\n%-28s%14s%14s\n", "", "sentinel", "null pointer");
    write_row("findSolution to queens", sentinel->to_queens[FIND_SOLUTION],
              null->to_queens[FIND_SOLUTION]);
    write_row("advance to queens", sentinel->to_queens[ADVANCE], null->to_queens[ADVANCE]);
    write_row("canAttack to queens", sentinel->to_queens[CAN_ATTACK], null->to_queens[CAN_ATTACK]);
    write_row("messages to the sentinel", sentinel->to_sentinel, null->to_sentinel);
    write_row("total messages", sentinel->total, null->total);
    write_row("null tests", sentinel->null_tests, null->null_tests);
    write_row("depth of nested messages", (uint64_t)sentinel->depth, (uint64_t)null->depth);
    printf("\n%s message%s to the sentinel in place of %s null test%s.\n",
           terminal_numeral(sentinel->to_sentinel).text, terminal_plural(sentinel->to_sentinel),
           terminal_numeral(null->null_tests).text, terminal_plural(null->null_tests));
}

static Tally tally_of(const Engine *engine, int size, bool all)
{
    Tally tally;

    tally_init(&tally);
    Fault fault = trace_messages(engine->chain, size, all, &tally.view).fault;
    if (fault.kind != FAULT_NONE)
        report_fatal("in the %s variant: %s", engine->name, fault.text);
    return tally;
}

static int run(int argc, char **argv, const StudentsClass *class)
{
    bool all = false;
    const Option options[] = {{"--all", .flag = &all}, {.name = NULL}};
    const char *size_text = options_read_with_size(argc, argv, options, "8");
    int size = engine_size(size_text, &sentinel_engine, NULL);
    Tally sentinel = tally_of(&sentinel_engine, size, all);
    Tally null = tally_of(&null_engine, size, all), backtrack;

    (void)class;
    tally_init(&backtrack);
    uint64_t tries =
        trace_steps(backtrack_engine.name, backtrack_engine.solve, size, all, &backtrack.view)
            .tries;
    uint64_t asked = sentinel.to_queens[FIND_SOLUTION];
    bool variants_agree = same_solutions(&sentinel, &null) && same_messages(&sentinel, &null);

    write_solutions(&sentinel, &null, size, all);
    write_table(&sentinel, &null);
    printf("\n%-28s%14s%14s\n", "", "the chain", "backtracker");
    write_row("findSolution / squares tried", asked, tries);
    if (!variants_agree)
        puts("\nThe two variants DIFFER.");
    else
        puts(asked == tries ? "\nIt is the same search." : "\nThe searches DIFFER.");
    return report_finish(stdout, variants_agree ? STATUS_YES : STATUS_NO);
}

const Command compare_command = {
    .name = "compare",
    .summary = "null pointer or sentinel? count what each variant does",
    .example = "queens compare 8",
    .help = "usage: queens compare [N] [--all]\n\n"
            "Runs both variants and the backtracker for N queens (default 8, up to 20), and\n"
            "counts their messages, null tests and squares tried. print is left out.\n"
            "The exit status is 1 if the two variants differ.\n\n"
            "  --all  search for every solution, not just the first\n\n"
            "Examples:\n"
            "  queens compare\n"
            "  queens compare 6 --all\n",
    .run = run,
};
