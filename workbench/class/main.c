/* The `queens` program with a student's class in the place of Queen. */
#include "class/guard.h"
#include "cli/report.h"
#include "commands/command.h"
#include "engines/chain.h"
#include "replay/page.h"
#include "trace/trace.h"

#include <inttypes.h>

static void explain(const char *what_happened)
{
    const Message *open = trace_open_message();

    if (open != NULL)
        report_error("while %s was answering %s, message #%" PRIu64 ", your class %s",
                     object_name(open->to).text, selector_name(open->selector), open->id,
                     what_happened);
    else
        report_error("your class %s", what_happened);
}

int main(int argc, char **argv)
{
    sentinel_engine_adopt(make_queen);
    page_adopt_class(student_files);
    return guard_run(command_dispatch, argc, argv, explain);
}
