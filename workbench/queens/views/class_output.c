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
    Tap tap;
    Facts facts;
} listening;

static void show_output(const char *piece, size_t length)
{
    listening.facts.used = 0;
    facts_add_bytes(&listening.facts, FACT_TEXT, "text", piece, length);
    listening.goes_on &= listening.next->see(
        listening.next, &(Event){EVENT_OUTPUT, .facts = facts_all(&listening.facts)});
    if (listening.echo != NULL)
        fwrite(piece, 1, length, listening.echo);
}

static void drain(bool is_last)
{
    fflush(stdout);
    if (listening.is_full || tap_drain(listening.tap.reader, is_last, show_output))
        return;
    listening.is_full = true;
    tap_discard(STDOUT_FILENO);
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
    return listening.next->see(listening.next, event) && listening.goes_on;
}

View *listening_view(View *next, FILE *echo)
{
    if (!tap_open(&listening.tap))
        report_fatal("cannot make a file for the class's output: %s", strerror(errno));
    dup2(listening.tap.writer, STDOUT_FILENO);
    listening.view = *next;
    listening.view.see = see;
    listening.next = next;
    listening.echo = echo;
    listening.goes_on = true;
    return &listening.view;
}
