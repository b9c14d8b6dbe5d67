/* A program's page has the scene's events, the cues as send, return, cast and halt, and the
 * trace's output and end. */
#include "page/record.h"

#include "base/tools/report.h"

#include <string.h>
#include <unistd.h>

typedef struct Recorder {
    View view;
    Page *page;
    bool echoes;
} Recorder;

static bool see(View *view, const Event *event)
{
    Recorder *self = (Recorder *)view;

    if (self->echoes && strcmp(event->facts.key, "output") == 0) {
        Fact text = fact_find(event->facts, "text");
        fwrite(text.text, 1, text.length, stderr);
    }
    return recording_add(&self->page->recording, event->facts);
}

/* Someone who types the program's input needs to see its prompts. */
int record_program(Page *page)
{
    Recorder recorder = {
        {.see = see}, page, .echoes = isatty(STDIN_FILENO) && isatty(STDERR_FILENO)};
    Traced traced = program_trace(page->program, &recorder.view);

    page->failure = traced.trouble;
    if (traced.is_cut_short)
        report_error("note: the program was stopped after %lld messages, at the limit%s",
                     traced.messages, page->program->limit < MOST_MESSAGES ? "" : " of a page");
    return traced.trouble != NULL ? STATUS_TROUBLE : STATUS_YES;
}
