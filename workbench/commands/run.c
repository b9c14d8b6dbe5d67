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
    .help = "usage: queens run FILE.c... [-- ARGUMENT...]\n\n"
            "Builds a program that has its own main, and runs it with its memory checked. A crash\n"
            "or an endless loop is explained, with its line, and the exit status is then 2.\n"
            "Otherwise it is the program's own.\n\n"
            "A folder stands for the .c files in it. CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS\n"
            "come from the environment.\n\n"
            "Examples:\n"
            "  queens run expr.c main.c\n"
            "  queens run tour -- 5\n",
    .run = run,
};
