/* The `queens` program. */
#include "commands/command.h"

static const Command count_command = {
    .name = "count",
    .summary = "count the solutions, as fast as this machine can",
    .example = "queens count 16",
};

static const Command check_command = {
    .name = "check",
    .summary = "say whether another program's boards are right",
    .example = "queens check answers.txt --complete",
};

int main(int argc, char **argv)
{
    const Command *commands[] = {&solve_command,  &count_command, &trace_command, &compare_command,
                                 &replay_command, &run_command,   &check_command, NULL};

    return command_dispatch(commands, argc, argv, NULL);
}
