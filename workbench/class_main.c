/* The `queens` program with a student's class in the place of Queen. */
#include "base/tools/report.h"
#include "builder/shell.h"
#include "commands/command.h"
#include "queens/tracer/class_memory.h"

#include <stdlib.h>

static void end_with(const Fault *fault)
{
    report_error("%s", fault->text);
    _Exit(STATUS_TROUBLE);
}

int main(int argc, char **argv)
{
    const Command *commands[] = {&solve_command, &trace_command, &replay_command, NULL};
    const StudentsClass class = {.kind = &class_kind, .files = shell_setting("CLASS", "")};

    memory_watch(end_with);
    int status = command_dispatch(commands, argc, argv, &class);
    /* One block may be a vtable or a sentinel, which is made once and kept. */
    Fault leak = memory_leak(2);
    if (leak.kind != FAULT_NONE && status != STATUS_TROUBLE)
        report_error("note: %s", leak.text);
    return status;
}
