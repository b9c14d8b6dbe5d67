/* build/workbench: the commands that `make run`, `make trace` and `make replay` use. */
#include "commands/command.h"

int main(int argc, char **argv)
{
    const Command *commands[] = {&solve_command, &trace_command, &replay_command, &run_command,
                                 NULL};

    return command_dispatch(commands, argc, argv, NULL);
}
