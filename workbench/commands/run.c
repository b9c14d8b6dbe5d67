#include "base/tools/options.h"
#include "base/tools/report.h"
#include "commands/choose.h"
#include "commands/command.h"

static int run(int argc, char **argv, const StudentsClass *class)
{
    Program program = {.limit = UINT64_MAX};

    if (!choose_program(argc, argv, (Option[]){{.name = NULL}}, class, &program))
        report_fatal("run needs the C files of a program, or their folder%s%s%s",
                     argc > 1 ? "; there is no '" : "", argc > 1 ? argv[1] : "",
                     argc > 1 ? "'" : "");
    return program_run(&program);
}

const Command run_command = {
    .name = "run",
    .summary = "run a C program of your own, and explain a crash",
    .example = "queens run expr.c main.c",
    .help =
        "usage: queens run FILE.c... [-- ARGUMENT...]\n\n"
        "Builds a program that has its own main, and runs it with its memory checked. A crash\n"
        "is explained, with its line, and the exit status is then 2. Otherwise it is the\n"
        "program's own. At Ctrl-C, it says which line was running.\n\n"
        "A folder is searched for the files of its program. -I, -D, -U, -std=, -l and -L are as\n"
        "for a compiler. CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS come from the environment.\n\n"
        "Examples:\n"
        "  queens run expr.c main.c\n"
        "  queens run tour -- 5\n",
    .run = run,
};
