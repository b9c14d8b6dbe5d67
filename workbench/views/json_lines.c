#include "base/json.h"
#include "base/tools/report.h"
#include "views/views.h"

static FILE *lines;

static bool see(FactReader *reader, Fact event)
{
    (void)reader;
    json_write_labelled("event", event, lines);
    fputc('\n', lines);
    return report_writable(lines);
}

FactReader *json_lines_view(FILE *out, bool unfold)
{
    static FactReader reader = {see};

    (void)unfold;
    lines = out;
    return &reader;
}
