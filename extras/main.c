/* build/queens: the course's commands and the extras, in one program. */
#include "commands/command.h"

extern const Command count_command, check_command;

int main(int argc, char **argv)
{
    const Command *commands[] = {&solve_command,  &count_command, &trace_command, &compare_command,
                                 &replay_command, &run_command,   &check_command, NULL};

    return command_dispatch(commands, argc, argv, NULL);
}
