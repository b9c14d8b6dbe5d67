/* Catches what a class prints, and puts it among the events. */
#include "base/tools/report.h"
#include "platform/output_capture.h"
#include "queens/views/views.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* There is one stdout, so there is one of these. */
static struct {
    View view;
    View *next;
    FILE *echo;
    bool goes_on, is_full;
    Capture capture;
    Facts facts;
} output;

static void show_output(const char *piece, size_t length)
{
    facts_add_bytes(facts_clear(&output.facts), FACT_TEXT, "text", piece, length);
    output.goes_on &= output.next->see(
        output.next, &(Event){EVENT_FACTS, .facts = facts_all(&output.facts, "output")});
    if (output.echo != NULL)
        fwrite(piece, 1, length, output.echo);
}

static void drain(bool is_last)
{
    fflush(stdout);
    if (output.is_full || capture_drain(output.capture.reader, is_last, show_output))
        return;
    output.is_full = true;
    file_discard(STDOUT_FILENO);
    report_error("note: only the first %d MiB of the class's output is shown", MOST_OUTPUT >> 20);
}

static bool see(View *view, const Event *event)
{
    bool is_opening =
        event->kind == EVENT_START || (event->kind == EVENT_JOIN && event->object == SENTINEL);

    (void)view;
    if (!is_opening)
        drain(event->kind == EVENT_END);
    if (event->kind == EVENT_END)
        dup2(STDERR_FILENO, STDOUT_FILENO);
    return output.next->see(output.next, event) && output.goes_on;
}

View *class_output_view(View *next, FILE *echo)
{
    if (!capture_open(&output.capture))
        report_fatal("cannot make a file for the class's output: %s", strerror(errno));
    dup2(output.capture.writer, STDOUT_FILENO);
    output.view = *next;
    output.view.see = see;
    output.next = next;
    output.echo = echo;
    output.goes_on = true;
    return &output.view;
}
