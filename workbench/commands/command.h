/* A command parses its options, calls an engine, a view or a judge, and reports. */
#ifndef COMMANDS_COMMAND_H
#define COMMANDS_COMMAND_H

#include "queens/chain/chain.h"

/* What CLASS= builds the program round. Without CLASS=, a pointer to this is NULL. */
typedef struct StudentsClass {
    const ChainKind *kind;
    const char *files; /* as CLASS= has them */
} StudentsClass;

typedef struct Command {
    const char *name;
    const char *summary;
    const char *example;
    const char *help;
    /* argv[0] is the command's name. Returns the exit status. NULL for a program of its own. */
    int (*run)(int argc, char **argv, const StudentsClass *class);
} Command;

extern const Command solve_command, trace_command, compare_command, replay_command, run_command;

/* A whole program, with the commands that are offered. NULL ends their list. */
int command_dispatch(const Command *const *offered, int argc, char **argv,
                     const StudentsClass *class);

#endif
