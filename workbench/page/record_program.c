/* A program's page has the events of page_memory.h, those of page_calls.h as send, return, cast and
 * halt, and the trace's output and end. */
#include "base/tools/report.h"
#include "builder/flags.h"
#include "page/page.h"

#include <string.h>
#include <unistd.h>

typedef struct Recorder {
    FactReader reader;
    Page *page;
    bool echoes;
} Recorder;

static bool see(FactReader *reader, Fact event)
{
    Recorder *self = (Recorder *)reader;

    if (self->echoes && strcmp(event.key, "output") == 0) {
        Fact text = fact_find(event, "text");
        fwrite(text.text, 1, text.length, stderr);
    }
    return recording_add(&self->page->recording, event);
}

static Fact describe(const Program *program)
{
    static Facts facts;
    size_t list = facts_open(&facts, FACT_LIST, "sources");

    for (const Source *source = program->sources; source != NULL; source = source->next)
        facts_add_name(&facts, "", source->path);
    facts_close(&facts, list);
    list = facts_open(&facts, FACT_LIST, "named");
    for (const Source *source = program->named; source != NULL; source = source->next)
        facts_add_name(&facts, "", source->path);
    facts_close(&facts, list);
    facts_add_name(&facts, "flags", flags_typed());
    list = facts_open(&facts, FACT_LIST, "arguments");
    for (char **word = program->arguments; *word != NULL; word++)
        facts_add_name(&facts, "", *word);
    facts_close(&facts, list);
    return facts_all(&facts, "program");
}

/* Someone who types the program's input needs to see its prompts. */
int page_record_program(Page *page, const Program *program)
{
    Recorder recorder = {
        {.see = see}, page, .echoes = isatty(STDIN_FILENO) && isatty(STDERR_FILENO)};
    Traced traced = program_trace(program, &recorder.reader);

    page->subject = describe(program);
    page->sources = program->sources;
    page->failure = traced.trouble;
    if (traced.is_cut_short)
        report_error("note: the program was stopped after %lld messages, at the limit%s",
                     traced.messages, program->limit < MOST_MESSAGES ? "" : " of a page");
    return traced.trouble != NULL ? STATUS_TROUBLE : STATUS_YES;
}
