/* The `queens` program with a student's class in the place of Queen. */
#include "class/guard.h"
#include "cli/report.h"
#include "commands/command.h"
#include "engines/chain.h"

static void explain(const char *what_happened)
{
    report_error("your class %s", what_happened);
}

int main(int argc, char **argv)
{
    sentinel_engine_adopt(make_queen);
    return guard_run(command_dispatch, argc, argv, explain);
}
