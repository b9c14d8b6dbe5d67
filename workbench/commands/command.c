#include "commands/command.h"

#include "base/tools/arena.h"
#include "base/tools/options.h"
#include "base/tools/report.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

static const Command *const *commands;

static const char *command_name(size_t index)
{
    return commands[index] != NULL ? commands[index]->name : NULL;
}

static void write_overview(FILE *out)
{
    fputs("usage: queens COMMAND [N] [OPTION...]\n\n"
          "The workbench for Budd's Eight Queens in C.\n\n",
          out);
    for (size_t i = 0; commands[i] != NULL; i++)
        fprintf(out, "  %-8s %s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExamples:\n", out);
    for (size_t i = 0; commands[i] != NULL; i++)
        fprintf(out, "  %s\n", commands[i]->example);
    fputs("\n`queens COMMAND --help` lists a command's options; `queens --version` the version.\n"
          "Exit status: 0 success, 1 a negative answer, 2 bad usage, input or output.\n",
          out);
}

/* As git starts its subcommands: `queens count` is the program queens-count. */
static _Noreturn void start_own_program(const char *name, char **argv)
{
    argv[1] = arena_format("queens-%s", name);
    process_become(argv[0], argv + 1);
    if (errno != ENOENT)
        report_fatal("cannot run %s: %s", argv[1], strerror(errno));
    report_fatal(
        "`%s` needs the program %s, which is neither beside `queens` nor on the PATH. `make` "
        "builds it from extras/%s. If you have no such folder, ask your instructor for the "
        "whole eight-queens project",
        name, argv[1], name);
}

int command_dispatch(const Command *const *offered, int argc, char **argv,
                     const StudentsClass *class)
{
    commands = offered;

    process_survive_closed_pipes();
    if (argc < 2) {
        write_overview(stderr);
        return STATUS_TROUBLE;
    }
    if (options_is_help(argv[1])) {
        write_overview(stdout);
        return report_finish(stdout, STATUS_YES);
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("queens " QUEENS_VERSION);
        return report_finish(stdout, STATUS_YES);
    }
    if (argv[1][0] == '-')
        report_fatal("unknown option '%s'; the command comes first: see `queens --help`", argv[1]);

    const Command *command = commands[options_choice("command", argv[1], command_name)];
    if (command->run == NULL)
        start_own_program(command->name, argv);
    options_begin(argc, argv, command->help);
    return command->run(argc - 1, argv + 1, class);
}
