#include "base/tools/arena.h"
#include "base/tools/report.h"
#include "builder/flags.h"
#include "builder/project.h"
#include "builder/shell.h"
#include "commands/choose.h"

#include <string.h>

void choose_no_engine(EngineChoice choice, bool all)
{
    if (choice.name != NULL || choice.null || all)
        report_fatal("--engine, --null and --all are for the queens; a program's own arguments go "
                     "after --");
}

/* What make passes on from PROGRAM= is never an N, however it is spelt. */
static bool names_sources(const char *word)
{
    return sources_are_meant(word) ||
           (*word != '\0' && strcmp(word, shell_setting("PROGRAM", "")) == 0);
}

bool choose_program(int argc, char **argv, const Option *options, const StudentsClass *class,
                    Program *program)
{
    Source *sources = NULL;
    int end = 1;

    argc = flags_take_typed(argc, argv);
    while (end < argc && strcmp(argv[end], "--") != 0)
        end++;
    if (!options_have_operand(end, argv, options, names_sources)) {
        if (*flags_typed() != '\0')
            report_fatal("%s is for the C files of a program, and none is named", flags_typed());
        return false;
    }
    if (class != NULL)
        report_fatal("CLASS is for a chain of queens, and PROGRAM for a program with its own main; "
                     "choose one");
    int operands = options_read(end, argv, options);
    for (int i = 1; i <= operands; i++) {
        uint64_t number;
        if (options_is_number(argv[i], &number))
            report_fatal("a program's own arguments go after --, as in `-- %s`; with make, that is "
                         "ARGS='-- %s'",
                         argv[i], argv[i]);
        sources_add_named(&sources, argv[i], "the program");
    }
    if (sources == NULL)
        report_fatal("only headers are named; a program needs its .c files");
    bool is_from_make = *shell_setting("PROGRAM", "") != '\0';
    program->named = sources;
    program->sources =
        project_sources(sources, is_from_make ? "PROGRAM=\"" : arena_format("queens %s ", argv[0]),
                        is_from_make ? "\"" : "");
    program->arguments = argv + end + (end < argc);
    return true;
}

uint64_t choose_millions(const char *statements)
{
    enum { MOST_MILLIONS = 1000000000 };

    return statements != NULL ? options_number("--statements", statements, MOST_MILLIONS) : 0;
}

void choose_no_statements(const char *statements)
{
    if (statements != NULL)
        report_fatal("--statements is for a program with its own main, and none is named");
}
